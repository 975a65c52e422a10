package dev.warhost.server.extension;

import dev.warhost.api.TeamColumn;
import dev.warhost.api.UnitColumn;
import dev.warhost.server.plugins.Offer;

/**
 * A plugin's rule within one scenario.
 *
 * @param firstUnitColumn where its plugin's columns begin among the scenario's, as does {@code firstTeamColumn}
 */
record Binding(Offer offer, int firstUnitColumn, int firstTeamColumn) {
    int indexOf(UnitColumn column) {
        return firstUnitColumn + declared(offer.unitColumns().indexOf(column), column.name());
    }

    int indexOf(TeamColumn column) {
        return firstTeamColumn + declared(offer.teamColumns().indexOf(column), column.name());
    }

    private static int declared(int index, String name) {
        if (index < 0) {
            throw new IllegalArgumentException("the column \"" + name + "\" is not an object that the plugin declared");
        }
        return index;
    }
}
