/** Internal. Turn play: whose turn it is, how far a unit gets in one, and how brains play theirs. */
@NullMarked
package dev.warhost.sim.turns;

import org.jspecify.annotations.NullMarked;
