package dev.warhost.sim.rules;

import java.util.List;

/** The places where a scenario calls on Java plugins. Rules refer to them by their index in these lists. */
public record Extensions(List<Use> effects, List<Use> statuses, List<Use> brains, List<Use> victories) {
    public static final int NONE = -1;
    public static final Extensions EMPTY = new Extensions(List.of(), List.of(), List.of(), List.of());

    /** A plugin's rule, already made from the scenario's parameters. Only its adapter knows its type. */
    public record Use(String name, Object rule) {}
}
