/** Internal. The lights of a battle, and the cells that they light. */
@NullMarked
package dev.warhost.sim.light;

import org.jspecify.annotations.NullMarked;
