package dev.warhost.sim;

import dev.warhost.sim.activation.Dormancy;
import dev.warhost.sim.pacing.Mechanics;
import dev.warhost.sim.pacing.Pacing;
import dev.warhost.sim.pacing.RealTime;
import dev.warhost.sim.rules.Placement;
import dev.warhost.sim.rules.TurnRules;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.spawning.Spawners;
import dev.warhost.sim.state.IntList;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.turns.TurnPlay;
import dev.warhost.sim.units.Deployment;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.victory.Fate;
import dev.warhost.sim.victory.Fates;
import dev.warhost.sim.victory.Referee;
import dev.warhost.sim.world.Muster;
import dev.warhost.sim.world.World;
import java.util.List;

/** Brings units into a battle and takes them out of it, and sees that every subsystem hears of it. */
final class Population implements Muster {

    private final World world;
    private final Units units;
    private final Mechanics mechanics;
    private final Pacing pacing;
    private final Referee referee;
    private final Fates fates;
    private final Spawners spawners;
    private final Dormancy dormancy;

    /** Placements so far: the scenario's, and then each spawn's. */
    private int placed;

    Population(World world, Referee referee) {
        this.world = world;
        this.referee = referee;
        units = world.units();
        mechanics = Mechanics.of(world, this);
        TurnRules turns = world.scenario().turns();
        pacing = turns == null ? new RealTime(mechanics) : new TurnPlay(mechanics, turns, this::activate);
        fates = new Fates(units, mechanics.combat().wounds());
        spawners = new Spawners(world, this, mechanics.reactions(), pacing::standingPlace);
        dormancy = Dormancy.of(world, pacing, spawners);
    }

    /** Places the scenario's units and those that its spawners start with, and puts the far ones to sleep. */
    void begin() {
        place(world.scenario().placements());
        spawners.begin();
        dormancy.begin();
    }

    void activate() {
        dormancy.pass();
    }

    Spawners spawners() {
        return spawners;
    }

    Mechanics mechanics() {
        return mechanics;
    }

    Pacing pacing() {
        return pacing;
    }

    List<Fate> fates() {
        return fates.all();
    }

    boolean hasRoomFor(List<Placement> placements) {
        long[] wantedBySide = new long[world.scenario().sides()];
        placements.forEach(placement -> wantedBySide[world.sideOf(placement.team())] +=
                placement.where().count());
        return placements.stream()
                .allMatch(placement -> wantedBySide[world.sideOf(placement.team())] <= units.roomFor(placement.team()));
    }

    /** Returns the slots. In turn play, a unit for which the map has no cell left is counted and left out. */
    IntList place(List<Placement> placements) {
        IntList slots = new IntList();
        for (Deployment.Spot spot : Deployment.spots(
                placements, world.field().terrain(), world.dice(), world.time().tick())) {
            long place = pacing.standingPlace(Point.of(spot.x(), spot.y()));
            if (place == Point.NONE) {
                world.counters().droppedSummons++;
            } else {
                slots.add(add(spot.origin(), placed + spot.originIndex(), place));
            }
        }
        placed += placements.size();
        return slots;
    }

    void removeSlain() {
        pacing.mourn();
        units.freeFallen();
        mechanics.combat().squads().buryFallen();
        SlotSet slain = mechanics.combat().wounds().slain();
        for (int slot = slain.first(); slot >= 0; slot = slain.after(slot)) {
            slain.remove(slot);
            fates.note(slot);
            referee.noteDeath(slot);
            spawners.noteDeath(slot);
            mechanics.carriers().remove(slot);
            dormancy.remove(slot);
            pacing.remove(slot);
            units.remove(slot);
            world.counters().deaths++;
        }
    }

    void traverse(StateSink sink) {
        sink.section("population");
        placed = sink.value("placed", placed);
        mechanics.traverse(sink);
        pacing.traverse(sink);
        fates.traverse(sink);
        spawners.traverse(sink);
        dormancy.traverse(sink);
    }

    @Override
    public int summon(int kind, int team, long place) {
        return add(world.scenario().summoning(team, kind, place), Units.SUMMONED, place);
    }

    @Override
    public void transfer(int slot, int team) {
        mechanics.carriers().unload(slot);
        spawners.release(slot);
        withdraw(slot);
        units.transfer(slot, team, world.sideOf(team));
        rejoin(slot);
    }

    @Override
    public void withdraw(int slot) {
        dormancy.remove(slot);
        pacing.withdraw(slot);
    }

    @Override
    public void rejoin(int slot) {
        pacing.rejoin(slot);
        dormancy.add(slot);
    }

    @Override
    public void disturb(int slot) {
        if (!units.inside.has(slot)) {
            pacing.disturb(slot);
            dormancy.disturb(slot);
        }
    }

    private int add(Placement origin, int originNumber, long place) {
        int slot = units.add(origin, originNumber, world.sideOf(origin.team()), Point.x(place), Point.y(place));
        mechanics.combat().add(slot);
        mechanics.reactions().add(slot);
        pacing.add(slot);
        dormancy.add(slot);
        fates.note(slot);
        mechanics.combat().endow(slot);
        return slot;
    }
}
