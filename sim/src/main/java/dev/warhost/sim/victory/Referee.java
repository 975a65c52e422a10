package dev.warhost.sim.victory;

import dev.warhost.sim.combat.Combat;
import dev.warhost.sim.rules.Extensions;
import dev.warhost.sim.rules.Goal;
import dev.warhost.sim.rules.Placement;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Victory;
import dev.warhost.sim.seats.Seats;
import dev.warhost.sim.state.Columns;
import dev.warhost.sim.state.GameTime;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.world.World;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Ends the battle when at most one side is left in it, a side has reached a goal, or time is up, and asks in that order.
 * A team is out when all its seats have resigned, its leader is dead or, under last-team-standing, it has no unit and
 * expects none from a spawner.
 * A team that is out still wins with its allies, unless it resigned.
 */
public final class Referee {
    private static final int NO_SIDE = -1;

    /** In real time. A zone is also looked at on the tick on which it would win the battle. */
    private static final int ZONE_LOOKS_PER_SECOND = 4;

    private final World world;
    private final Scenario scenario;
    private final Units units;
    private final Seats seats;
    private final List<Goal> goals;
    private final @Nullable ZoneWatch[] watches;
    private final List<VictoryHook> hooks;
    private final IntPredicate expectsUnits;
    private final IntPredicate isOut = this::isOut;
    private final Columns columns;
    private final SlotSet leaderless;
    private final int sides;
    private final int zonePeriod;

    /** Why a team went out in this tick, if not for want of units. */
    private String lastExit = Outcome.LAST_TEAM_STANDING;

    /** The rules time of the last tick on which goals were judged. */
    private int judgedAt = GameTime.NEVER;

    private int objectivesVersion;
    private @Nullable Outcome outcome;

    public Referee(World world, IntPredicate expectsUnits) {
        this.expectsUnits = expectsUnits;
        this.world = world;
        scenario = world.scenario();
        units = world.units();
        seats = world.seats();
        goals = scenario.script().goals();
        hooks = Extensions.rules(scenario.extensions().victories(), VictoryHook.class);
        watches = new ZoneWatch[goals.size()];
        for (int i = 0; i < watches.length; i++) {
            if (goals.get(i) instanceof Goal.Hold hold) {
                watches[i] = new ZoneWatch(world, hold);
            }
        }
        columns = new Columns(scenario.teams().size());
        leaderless = columns.set("leaderless");
        sides = scenario.sides();
        zonePeriod = scenario.turns() == null ? Math.max(1, scenario.tickRate() / ZONE_LOOKS_PER_SECOND) : 1;
    }

    public @Nullable Outcome outcome() {
        return outcome;
    }

    public List<Objective> objectives() {
        return IntStream.range(0, goals.size()).mapToObj(this::objective).toList();
    }

    /** Changes whenever {@link #objectives} does. */
    public int objectivesVersion() {
        return objectivesVersion;
    }

    public void resign(int seat) {
        boolean wasIn = !seats.hasTeamResigned(seats.get(seat).team());
        seats.resign(seat);
        if (wasIn && seats.hasTeamResigned(seats.get(seat).team())) {
            lastExit = Outcome.RESIGNED;
        }
    }

    public void noteDeath(int slot) {
        Placement origin = units.origin(slot);
        for (int i = 0; origin.ref() != null && i < goals.size(); i++) {
            if (goals.get(i) instanceof Goal.Leader leader
                    && leader.team() == origin.team()
                    && leader.ref().equals(origin.ref())) {
                leaderless.add(leader.team());
                lastExit = Outcome.LEADER_KILLED;
            }
        }
    }

    /** The first decree stands. */
    public void decree(Outcome decreed) {
        if (outcome == null) {
            outcome = decreed;
        }
    }

    /** Goals count only once the battle is under way, so that they tell nothing of a deployment. */
    public void judge(boolean underWay, Combat combat) {
        judgeElimination();
        for (int i = 0; underWay && i < goals.size(); i++) {
            if (goals.get(i) instanceof Goal.Extension extension) {
                consult(extension.index(), combat);
            } else {
                judgeGoal(i);
            }
        }
        judgedAt = underWay ? world.time().now() : judgedAt;
        int limit = scenario.timeLimitTicks() == 0 ? GameTime.END : scenario.timeLimitTicks();
        if (world.time().now() >= limit) {
            decree(new Outcome(List.of(), Outcome.TIME_LIMIT));
        }
    }

    public void traverse(StateSink sink) {
        sink.section("victory");
        columns.traverse(sink);
        judgedAt = sink.value("judgedAt", judgedAt);
        String reason = sink.text("reason", outcome == null ? null : outcome.reason());
        List<Integer> won = outcome == null ? List.of() : outcome.winners();
        int[] winners =
                sink.intList("winners", won.stream().mapToInt(Integer::intValue).toArray());
        if (reason != null) {
            decree(new Outcome(Arrays.stream(winners).boxed().toList(), reason));
        }
        for (int goal = 0; goal < watches.length; goal++) {
            if (watches[goal] != null) {
                sink.section("goal." + goal);
                watches[goal].traverse(sink);
            }
        }
    }

    private void judgeElimination() {
        int standing = NO_SIDE;
        boolean contested = false;
        for (int team = 0; team < scenario.teams().size() && !contested; team++) {
            if (!isOut(team)) {
                contested = standing != NO_SIDE && standing != world.sideOf(team);
                standing = world.sideOf(team);
            }
        }
        // A side that never had an opponent has beaten nobody.
        if (!contested && (sides > 1 || standing == NO_SIDE)) {
            award(standing, lastExit);
        }
        lastExit = Outcome.LAST_TEAM_STANDING;
    }

    private void judgeGoal(int index) {
        ZoneWatch watch = watches[index];
        if (watch != null && (watch.isDue() || world.time().tick() % zonePeriod == 0)) {
            objectivesVersion += watch.look(isOut) ? 1 : 0;
            if (watch.isDue()) {
                award(world.sideOf(watch.holder()), Outcome.ZONES_HELD);
            }
        } else if (goals.get(index) instanceof Goal.Survive survive
                && world.time().now() >= world.time().span(survive.ticks())
                && units.countOfTeam(survive.team()) > 0
                && !isOut(survive.team())) {
            award(world.sideOf(survive.team()), Outcome.SURVIVED);
        }
    }

    /** It is not asked on a tick of turn play in which nothing happened, since a host may skip such ticks. */
    private void consult(int extension, Combat combat) {
        boolean quiet = judgedAt == world.time().now() && world.events().count() == 0 && units.changed.first() < 0;
        if (quiet || outcome != null) {
            return;
        }
        world.counters().extensionCalls++;
        VictoryHook.Finding finding = hooks.get(extension).judge(world, combat);
        finding.writes().forEach(combat.ledger()::apply);
        if (finding.ends()) {
            award(
                    finding.winner() == VictoryHook.NO_TEAM ? NO_SIDE : world.sideOf(finding.winner()),
                    scenario.extensions().victories().get(extension).name());
        }
    }

    private Objective objective(int index) {
        ZoneWatch watch = watches[index];
        if (watch != null) {
            return watch.objective();
        }
        Goal goal = goals.get(index);
        return goal instanceof Goal.Survive survive
                ? new Objective(goal, List.of(), survive.team(), world.time().span(survive.ticks()))
                : new Objective(goal, List.of(), Objective.NO_TEAM, GameTime.NEVER);
    }

    private boolean isOut(int team) {
        return seats.hasTeamResigned(team)
                || leaderless.has(team)
                || (scenario.victory() == Victory.LAST_TEAM_STANDING
                        && units.countOfTeam(team) == 0
                        && !expectsUnits.test(team));
    }

    private void award(int side, String reason) {
        decree(new Outcome(
                IntStream.range(0, scenario.teams().size())
                        .filter(team -> world.sideOf(team) == side && !seats.hasTeamResigned(team))
                        .boxed()
                        .toList(),
                reason));
    }
}
