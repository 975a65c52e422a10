package dev.warhost.sim.rules;

import java.util.List;

/**
 * The places where a scenario calls on Java plugins. Rules refer to them by their index in these lists.
 *
 * @param unitColumns how many integers the plugins keep for each unit, as {@code teamColumns} for each team
 */
public record Extensions(
        List<Use> effects,
        List<Use> statuses,
        List<Use> brains,
        List<Use> victories,
        int unitColumns,
        int teamColumns) {
    public static final int NONE = -1;
    public static final Extensions EMPTY = new Extensions(List.of(), List.of(), List.of(), List.of(), 0, 0);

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
    }

    public static <H> List<H> rules(List<Use> uses, Class<H> hook) {
        return uses.stream().map(Use::rule).map(hook::cast).toList();
    }
}
