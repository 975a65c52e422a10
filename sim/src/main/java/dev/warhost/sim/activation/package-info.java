/** Puts idle units and spawners to sleep while nobody is near, and wakes them in time. */
@NullMarked
package dev.warhost.sim.activation;

import org.jspecify.annotations.NullMarked;
