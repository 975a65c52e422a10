/** What happens without an order: triggers, auras, and what cells do to the units on them. */
@NullMarked
package dev.warhost.sim.reactions;

import org.jspecify.annotations.NullMarked;
