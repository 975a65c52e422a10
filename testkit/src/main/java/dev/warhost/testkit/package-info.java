/**
 * Public. Tests of a game's rules, in data or in Java, on the real simulation with no thread, socket or clock: start at
 * {@link dev.warhost.testkit.TestBattle#of}.
 */
@NullMarked
package dev.warhost.testkit;

import org.jspecify.annotations.NullMarked;
