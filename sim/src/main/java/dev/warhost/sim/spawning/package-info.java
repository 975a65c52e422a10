/** Spawners, which keep up a population during the battle. */
@NullMarked
package dev.warhost.sim.spawning;

import org.jspecify.annotations.NullMarked;
