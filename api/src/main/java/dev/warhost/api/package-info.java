/**
 * Public. Rules written in Java: start at {@link dev.warhost.api.Plugin}.
 *
 * <p>A plugin implements {@code Plugin}, {@code Effect}, {@code Status}, {@code Brain} and {@code VictoryRule}. Only the
 * engine implements the other interfaces, which may gain methods.
 *
 * <p>Rules are stateless: one may be called on any thread, and for several battles at once. What it must remember goes
 * in a {@link dev.warhost.api.UnitColumn} or a {@link dev.warhost.api.TeamColumn}. Whatever a call is given is valid
 * only until that call returns. A rule reads no clock, no chance but the engine's, and no collection in hash order.
 *
 * <p>Positions and distances are in cells. Durations are in ticks of rules time, which in turn play passes a round at a
 * time. Kinds, statuses, abilities and teams go by their names in the scenario. A rule that throws, names something
 * that the scenario lacks or passes a number out of range ends its battle as failed.
 */
@NullMarked
package dev.warhost.api;

import org.jspecify.annotations.NullMarked;
