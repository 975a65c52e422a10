package dev.warhost.api;

/**
 * An integer for each unit, which starts at 0 and is part of the battle's hashed state. Keep it in a constant, and
 * declare it to the {@link Registry}. Clients are not sent it, but a rule can read it of any unit that it sees.
 */
public final class UnitColumn {
    private final String name;

    public UnitColumn(String name) {
        this.name = name;
    }

    public String name() {
        return name;
    }
}
