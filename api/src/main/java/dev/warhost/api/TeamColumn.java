package dev.warhost.api;

/** As a {@link UnitColumn}, for each team. It is a secret of the team's side: see {@link Team#get}. */
public final class TeamColumn {
    private final String name;

    public TeamColumn(String name) {
        this.name = name;
    }

    public String name() {
        return name;
    }
}
