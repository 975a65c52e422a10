/** Internal. When units act: what both pacings share, and real time. */
@NullMarked
package dev.warhost.sim.pacing;

import org.jspecify.annotations.NullMarked;
