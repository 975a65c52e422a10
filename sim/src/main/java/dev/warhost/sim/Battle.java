package dev.warhost.sim;

import dev.warhost.sim.combat.Ledger;
import dev.warhost.sim.combat.Preview;
import dev.warhost.sim.combat.Reserves;
import dev.warhost.sim.combat.Statuses;
import dev.warhost.sim.crew.Crew;
import dev.warhost.sim.events.Events;
import dev.warhost.sim.field.Field;
import dev.warhost.sim.pacing.Mechanics;
import dev.warhost.sim.pacing.Pacing;
import dev.warhost.sim.pacing.RealTime;
import dev.warhost.sim.path.Navigator;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.seats.Seats;
import dev.warhost.sim.state.BadStateException;
import dev.warhost.sim.state.Counters;
import dev.warhost.sim.state.GameTime;
import dev.warhost.sim.state.StateHash;
import dev.warhost.sim.state.StateReader;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.state.StateWriter;
import dev.warhost.sim.turns.Reach;
import dev.warhost.sim.turns.TurnPlay;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.victory.Fate;
import dev.warhost.sim.victory.Objective;
import dev.warhost.sim.victory.Outcome;
import dev.warhost.sim.victory.Referee;
import dev.warhost.sim.vision.Fog;
import dev.warhost.sim.world.World;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One battle. The same scenario and the same commands on the same ticks give the same state, in any JVM.
 *
 * <p>One thread at a time may use it. Between ticks, a host reads what changed through {@link #units}, {@link #fog} and
 * {@link #events}, and writes to none of them.
 */
public final class Battle {
    private final World world;
    private final Referee referee;
    private final Population population;
    private final Mechanics mechanics;
    private final Pacing pacing;
    private final @Nullable TurnPlay turns;
    private final Commands commands;
    private final Previews previews;

    /** In turn play, the first turn or the deployment has begun when this returns. */
    public Battle(Scenario scenario) {
        this(scenario, Crew.ALONE);
    }

    /** With other threads to share its heaviest reading. They change no result. */
    public Battle(Scenario scenario, Crew crew) {
        this(World.of(scenario, crew));
        population.begin();
        pacing.begin();
    }

    /** A battle without units, that has not begun. */
    private Battle(World world) {
        this.world = world;
        referee = new Referee(world, this::expectsUnits);
        population = new Population(world, referee);
        mechanics = population.mechanics();
        pacing = population.pacing();
        turns = pacing instanceof TurnPlay play ? play : null;
        commands = new CommandDesk(population, referee, turns);
        previews = new Previews(mechanics, pacing);
    }

    /**
     * Takes up a battle where {@link #save} left it. Under the same rules it goes on exactly as it would have. Under others
     * it keeps its units, orders, clocks and field, and works out routes, sight and the like again.
     *
     * @throws BadStateException if the bytes are not a whole state of this scenario
     */
    public static Battle load(Scenario scenario, byte[] saved, boolean sameRules) {
        return load(scenario, saved, sameRules, Crew.ALONE);
    }

    public static Battle load(Scenario scenario, byte[] saved, boolean sameRules, Crew crew) {
        StateReader reader = new StateReader(saved, sameRules);
        Battle battle = new Battle(World.of(scenario, crew));
        try {
            battle.traverse(reader);
        } catch (IndexOutOfBoundsException misfit) {
            throw new BadStateException("the saved state refers to something that this battle lacks", misfit);
        }
        reader.finish();
        return battle;
    }

    /** Runs one tick of a battle that has no outcome yet. */
    public void step(Commands.Source source, Phase.Listener listener) {
        world.time().advance(1);
        world.forgetChanges();

        source.issue(commands);
        listener.finished(Phase.COMMANDS);
        pacing.passTime();
        listener.finished(Phase.TIMERS);
        if (turns == null) {
            population.activate(); // Turn play does so as a turn begins.
        }
        listener.finished(Phase.ACTIVATION);

        pacing.decide();
        listener.finished(Phase.DECISIONS);
        pacing.findPaths();
        listener.finished(Phase.PATHS);
        pacing.move();
        listener.finished(Phase.MOVEMENT);
        pacing.fight();
        listener.finished(Phase.COMBAT);
        population.removeSlain();
        world.field().doors().closeWaiting(mechanics.combat().footing().occupied());
        listener.finished(Phase.DEATHS);
        pacing.see();
        listener.finished(Phase.VISION);
        referee.judge(pacing.isUnderWay(), mechanics.combat());
        previews.endTick();
        listener.finished(Phase.VICTORY);
    }

    /** Whether a step without a command would change nothing but the tick. Only turn play waits, and only after its first tick. */
    public boolean isWaiting() {
        return turns != null && tick() > 0 && turns.isWaiting();
    }

    /** Has the effect of so many steps without a command, in a battle that {@link #isWaiting}. */
    public void skip(int ticks) {
        if (!isWaiting()) {
            throw new IllegalStateException("Only a battle that is waiting can skip ticks");
        }
        world.time().advance(ticks);
        world.forgetChanges();
    }

    /** What an ability would do to a unit, or with an id of 0 at a place. Ask between ticks. It changes no state. */
    public Preview preview(int seat, int unitId, int ability, int targetId, long place) {
        return previews.ask(seat, unitId, ability, targetId, place);
    }

    /** Where a unit can walk in this turn, with the path to a place unless that is {@code Point.NONE}. It changes no state. */
    public Reach reach(int seat, int unitId, long place) {
        return turns == null ? Reach.refused(Verdict.WRONG_PACING) : turns.reach(seat, unitId, place);
    }

    public Scenario scenario() {
        return world.scenario();
    }

    public Crew crew() {
        return world.crew();
    }

    public int tick() {
        return world.time().tick();
    }

    public GameTime time() {
        return world.time();
    }

    public Seats seats() {
        return world.seats();
    }

    public Units units() {
        return world.units();
    }

    public Statuses statuses() {
        return mechanics.combat().statuses();
    }

    public Reserves reserves() {
        return mechanics.combat().reserves();
    }

    public Ledger ledger() {
        return mechanics.combat().ledger();
    }

    /** A slot, or {@link Units#NOBODY}. */
    public int carrierOf(int slot) {
        return mechanics.carriers().carrierOf(slot);
    }

    public Field field() {
        return world.field();
    }

    public Fog fog() {
        return world.fog();
    }

    public Events events() {
        return world.events();
    }

    public Counters counters() {
        return world.counters();
    }

    /** Null in real time. */
    public @Nullable TurnPlay turns() {
        return turns;
    }

    /** Null in turn play. */
    public @Nullable Navigator navigator() {
        return pacing instanceof RealTime realTime ? realTime.navigator() : null;
    }

    public List<Objective> objectives() {
        return referee.objectives();
    }

    /** Changes whenever {@link #objectives} does. */
    public int objectivesVersion() {
        return referee.objectivesVersion();
    }

    public @Nullable Outcome outcome() {
        return referee.outcome();
    }

    public List<Fate> fates() {
        return population.fates();
    }

    /** Visits everything beyond the scenario that later ticks depend on. Ask between ticks. */
    public void traverse(StateSink sink) {
        Identity.traverse(scenario(), sink);
        population.traverse(sink);
        referee.traverse(sink);
    }

    public byte[] save() {
        return snapshot().get();
    }

    /** As {@link #save}, but it leaves the joining of the bytes, which is half the work, to whichever thread asks for them. */
    public Supplier<byte[]> snapshot() {
        StateWriter writer = new StateWriter();
        traverse(writer);
        return writer::bytes;
    }

    public long hash() {
        StateHash hash = new StateHash();
        traverse(hash);
        return hash.hash();
    }

    private boolean expectsUnits(int team) {
        return population.spawners().willSupply(team);
    }
}
