/** Who commands what. */
@NullMarked
package dev.warhost.sim.seats;

import org.jspecify.annotations.NullMarked;
