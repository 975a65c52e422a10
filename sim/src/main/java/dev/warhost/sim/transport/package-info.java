/** Buildings and vehicles that hold units. */
@NullMarked
package dev.warhost.sim.transport;

import org.jspecify.annotations.NullMarked;
