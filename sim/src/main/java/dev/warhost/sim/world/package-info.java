/** What every rule stands on. */
@NullMarked
package dev.warhost.sim.world;

import org.jspecify.annotations.NullMarked;
