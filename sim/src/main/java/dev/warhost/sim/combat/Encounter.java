package dev.warhost.sim.combat;

import dev.warhost.sim.units.Units;
import dev.warhost.sim.world.World;

/**
 * What an extension is asked about, in a forecast: one unit that a use strikes.
 *
 * @param user or {@link Units#NOBODY}, as it is for what a status or a cell does
 * @param userPlace where the user stands, or where a brain imagines it
 */
public record Encounter(World world, Combat combat, int user, long userPlace, int target) {}
