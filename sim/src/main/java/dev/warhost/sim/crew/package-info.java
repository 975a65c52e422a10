/** Internal. How work that only reads a battle is split between threads, which the host supplies. */
@NullMarked
package dev.warhost.sim.crew;

import org.jspecify.annotations.NullMarked;
