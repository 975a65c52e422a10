package dev.warhost.server.content;

import static dev.warhost.server.content.Samples.DUEL;
import static dev.warhost.server.content.Samples.assertRefusal;
import static dev.warhost.server.content.Samples.commaSeparated;
import static dev.warhost.server.content.Samples.duelOn;
import static dev.warhost.server.content.Samples.scenario;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.Battle;
import dev.warhost.sim.rules.LightKind;
import dev.warhost.sim.rules.Setting;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is at a limit makes a battle, and one more is refused. */
class BattlefieldLimitsTest {
    @Test
    void props() {
        String lamps = "props: [{kind: lamp, count: 100000, area: [8, 0, 500, 500]}%s]";

        Battle full = new Battle(scenario(night(lamps.formatted(""))));

        assertThat(full.fog().lightsOn()).isEqualTo(Setting.MAX_PROPS);
        assertRefusal(night(lamps.formatted(", {kind: foam, at: [6.5, 6.5]}"))).contains("limit of 100,000 props");
    }

    @Test
    void cellEffects() {
        String mud = "cellEffects: [{kind: mud, area: [8, 0, 500, 500]}, {kind: ice, at: [%s, 0.5]}]";

        Battle full = new Battle(scenario(night(mud.formatted("8.5"))));

        assertThat(full.field().cells().count()).isEqualTo(Setting.MAX_CELL_EFFECTS);
        assertThat(full.counters().droppedCellEffects).isZero();
        assertRefusal(night(mud.formatted("7.5"))).contains("limit of 250,000 cell effects");
    }

    @Test
    void solidPropsInACell() {
        String pair = "props: [{kind: tree, at: [6.2, 6.2]}, {kind: %s, at: [6.8, 6.8]}]";

        assertThat(scenario(night(pair.formatted("foam"))).setting().props()).hasSize(2);
        assertRefusal(night(pair.formatted("tree"))).contains("already has a prop that blocks");
    }

    @ParameterizedTest
    @CsvSource({"cellEffects, {}", "props, {}", "lights, {radius: 1}"})
    void kinds(String section, String definition) {
        String yaml = DUEL + section + ": {" + commaSeparated(Setting.MAX_KINDS, n -> "k" + n + ": " + definition);

        Setting full = scenario(yaml + "}").setting();

        assertThat(full.cellKinds().size()
                        + full.propKinds().size()
                        + full.lightKinds().size())
                .isEqualTo(Setting.MAX_KINDS);
        assertRefusal(yaml + ", extra: " + definition + "}").contains(section, "64");
    }

    @Test
    void theSizeOfALight() {
        String light = DUEL + "lights: {glow: {radius: %s, beam: [%s, 256], shadows: %s}}";

        LightKind largest = scenario(light.formatted(31, -256, false))
                .setting()
                .lightKinds()
                .get(0);

        assertThat(largest.radius()).isEqualTo(LightKind.MAX_RADIUS);
        assertThat(largest.beamX()).isEqualTo(-LightKind.MAX_BEAM);
        assertRefusal(light.formatted(31.5, 0, false)).contains("glow.radius", "from 0 to 31");
        assertRefusal(light.formatted(1, -257, false)).contains("glow.beam", "from -256 to 256");
        assertRefusal(light.formatted(1, 0, true)).contains("a beam casts no shadows");
    }

    private static String night(String furnishing) {
        return duelOn("{width: 512, height: 512, " + furnishing + "}") + "include: [standard]\nfog: true\nday: night";
    }
}
