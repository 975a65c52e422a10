package dev.warhost.server.plugins;

import dev.warhost.api.Parameters;
import dev.warhost.api.TeamColumn;
import dev.warhost.api.UnitColumn;
import java.util.List;
import java.util.function.Function;

/**
 * A rule that a scenario may name.
 *
 * @param factory makes the API's interface for the role
 * @param unitColumns all of its plugin's, as are {@code teamColumns}
 */
public record Offer(
        String plugin,
        Role role,
        String name,
        Function<Parameters, ?> factory,
        List<UnitColumn> unitColumns,
        List<TeamColumn> teamColumns) {
    /** The name of one of its plugin's columns, among those of all plugins. */
    public String qualify(String column) {
        return plugin + ":" + column;
    }

    public String describe() {
        return "the " + role.noun() + " \"" + name + "\" of the plugin \"" + plugin + "\"";
    }
}
