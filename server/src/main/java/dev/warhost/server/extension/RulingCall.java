package dev.warhost.server.extension;

import dev.warhost.api.Ruling;
import dev.warhost.api.Team;
import dev.warhost.api.TeamColumn;
import dev.warhost.api.VictoryRule;
import dev.warhost.api.View;
import dev.warhost.sim.combat.Combat;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.victory.VictoryHook;
import dev.warhost.sim.world.World;

/** One call of a plugin's victory rule. Of {@link #win} and {@link #draw}, the last counts. */
final class RulingCall implements Ruling {
    private final Call call;
    private boolean ends;
    private int winner = VictoryHook.NO_TEAM;

    RulingCall(Binding binding, World world, Combat combat) {
        call = new Call(binding, world, combat, Units.NOBODY, Point.NONE);
    }

    VictoryHook.Finding ask(VictoryRule rule) {
        return call.answer(() -> {
            rule.judge(this);
            return new VictoryHook.Finding(ends, winner, call.writes());
        });
    }

    @Override
    public View view() {
        return new SideView(call);
    }

    @Override
    public void win(Team team) {
        end(call.indexOf(team));
    }

    @Override
    public void draw() {
        end(VictoryHook.NO_TEAM);
    }

    @Override
    public void set(Team team, TeamColumn column, int value) {
        call.write(call.entry(team, column), value, false);
    }

    private void end(int team) {
        call.requireOpen();
        ends = true;
        winner = team;
    }
}
