package dev.warhost.api;

import java.util.function.Function;

/**
 * Takes a plugin's rules and columns. A factory runs once for each place where a scenario names its rule, while the
 * scenario is read. No two loaded rules of one sort may share a name.
 */
public interface Registry {
    void effect(String name, Function<Parameters, Effect> factory);

    void status(String name, Function<Parameters, Status> factory);

    void brain(String name, Function<Parameters, Brain> factory);

    void victory(String name, Function<Parameters, VictoryRule> factory);

    /** Every battle that uses one of the plugin's rules has the column. A plugin may have 16 of each sort. */
    void column(UnitColumn column);

    void column(TeamColumn column);
}
