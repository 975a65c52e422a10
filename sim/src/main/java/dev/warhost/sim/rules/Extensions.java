package dev.warhost.sim.rules;

import java.util.List;

/**
 * The places where a scenario calls on Java plugins. Rules refer to them by their index in these lists.
 *
 * @param unitColumns names the integers that plugins keep for each unit, as {@code teamColumns} those for each team
 */
public record Extensions(
        List<Use> effects,
        List<Use> statuses,
        List<Use> brains,
        List<Use> victories,
        List<String> unitColumns,
        List<String> teamColumns) {
    public static final int NONE = -1;
    public static final Extensions EMPTY =
            new Extensions(List.of(), List.of(), List.of(), List.of(), List.of(), List.of());

    /**
     * A plugin's rule, already made from the scenario's parameters.
     *
     * @param rule the hook of the subsystem that calls it, which this package cannot name
     */
    public record Use(String name, Object rule) {}

    public Extensions {
        effects = List.copyOf(effects);
        statuses = List.copyOf(statuses);
        brains = List.copyOf(brains);
        victories = List.copyOf(victories);
        unitColumns = List.copyOf(unitColumns);
        teamColumns = List.copyOf(teamColumns);
    }

    public static <H> List<H> rules(List<Use> uses, Class<H> hook) {
        return uses.stream().map(Use::rule).map(hook::cast).toList();
    }
}
