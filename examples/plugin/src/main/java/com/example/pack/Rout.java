package com.example.pack;

import dev.warhost.api.Parameters;
import dev.warhost.api.Ruling;
import dev.warhost.api.TeamColumn;
import dev.warhost.api.VictoryRule;

/** The first team to have spread this much terror wins. */
record Rout(int terror) implements VictoryRule {
    static final TeamColumn TERROR = new TeamColumn("terror");

    static Rout of(Parameters with) {
        return new Rout(with.integer("terror", 1, 1_000_000));
    }

    @Override
    public void judge(Ruling ruling) {
        ruling.view().teams().stream()
                .filter(team -> team.get(TERROR) >= terror)
                .findFirst()
                .ifPresent(ruling::win);
    }
}
