package dev.warhost.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class CheckCommandTest {
    private static final String TILED = "src/test/resources/tiled/";

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    @Test
    void reportsAMap() throws IOException {
        assertThat(warhost("check", write("A.MAP", "type octile\nheight 2\nwidth 3\nmap\n.@@\n..."), "--json"))
                .isZero();
        assertThat(out.toString()).isEqualToIgnoringWhitespace("""
                {"width": 3, "height": 2, "blockedCells": 2, "layers": [{"name": "terrain", "tiles": 6}],
                 "grounds": [{"name": "open", "cells": 4}, {"name": "wall", "cells": 2}]}""");
    }

    @Test
    void reportsATiledMapAndItsRules() {
        assertThat(warhost("check", TILED + "ford.tmj", "--json")).isZero();
        JsonNode report = JsonMapper.shared().readTree(out.toString());
        assertThat(report.at("/blockedCells").intValue()).isEqualTo(9);
        assertThat(report.at("/layers/1").toString()).isEqualTo("{\"name\":\"rules/Collision\",\"tiles\":2}");

        assertThat(warhost("check", TILED + "ford.tmx")).isZero();
        assertThat(out.toString())
                .contains("property \"collides\" on \"ground\": blocked, cells: 4", "3 of class \"unit\", as unit")
                .doesNotContain("Warning");

        assertThat(warhost("check", TILED + "bare.tmx")).isZero();
        assertThat(out.toString()).contains("Warning    nothing is blocked");
    }

    @Test
    void drawsWhatABattleWouldHave() throws IOException {
        Path png = folder.resolve("ford.png");
        assertThat(warhost("check", TILED + "ford.yaml", "--png", png.toString()))
                .isZero();

        BufferedImage image = ImageIO.read(png.toFile());
        int cell = image.getWidth() / 10;
        IntBinaryOperator colour = (x, y) -> image.getRGB(x * cell + cell / 2, y * cell + cell / 2) & 0xFFFFFF;
        assertThat(image.getHeight()).isEqualTo(5 * cell);
        assertThat(colour.applyAsInt(0, 0)).isEqualTo(MapPicture.WALL);
        assertThat(colour.applyAsInt(2, 0)).isEqualTo(MapPicture.OPEN);
        assertThat(image.getRGB(3 * cell, 2 * cell) & 0xFFFFFF).isEqualTo(MapPicture.ZONE);
        assertThat(colour.applyAsInt(7, 1))
                .as("a wolf")
                .isNotEqualTo(MapPicture.OPEN)
                .isEqualTo(colour.applyAsInt(7, 2));
    }

    @Test
    void thePictureNeverOverwritesAMap() throws IOException {
        String map = write("town.tmx", "mine");
        assertThat(warhost("check", "--png", map, TILED + "ford.yaml")).isEqualTo(1);
        assertThat(err.toString()).contains("must end in .png");
        assertThat(Path.of(map)).hasContent("mine");
    }

    @Test
    void reportsAScenario() throws IOException {
        String file = write("a.yaml", """
                map: {width: 8, height: 4}
                kinds: {soldier: {}}
                teams:
                  - {name: red, seats: [{id: ann}], units: [{kind: soldier, at: [1, 1]}]}
                  - {name: blue, units: [{kind: soldier, count: 5, area: [4, 0, 4, 4]}]}
                """);

        assertThat(warhost("check", file, "--json")).isZero();
        JsonNode report = JsonMapper.shared().readTree(out.toString());
        assertThat(report.at("/units").intValue()).isEqualTo(6);
        assertThat(report.at("/map/width").intValue()).isEqualTo(8);
        assertThat(report.at("/teams/0").toString())
                .isEqualTo("{\"name\":\"red\",\"side\":0,\"seats\":[\"ann\"],\"units\":1}");
    }

    @Test
    void describesABundledScenarioToAPerson() {
        assertThat(warhost("check", "skirmish")).isZero();
        assertThat(out.toString()).contains("skirmish is a valid scenario.", "96 x 64", "catapult");
    }

    @Test
    void aMistakeIsOneLineOnStderr() throws IOException {
        assertThat(warhost("check", write("typo.yaml", "\nmapp: {}"), "--json")).isEqualTo(1);
        assertThat(out.toString()).isEmpty();
        assertThat(err.toString()).hasLineCount(1).contains("typo.yaml:2: ", "did you mean \"map\"?");
    }

    @Test
    void aMapInAnotherFormatIsNotTakenForAScenario() throws IOException {
        assertThat(warhost("check", write("town.tmx", "<?xml version=\"1.0\"?>")))
                .isEqualTo(1);
        assertThat(err.toString()).contains("town.tmx:1: not valid XML");
    }

    @Test
    void listsTheGoalsAndWarnsOfATeamWhosePlayersGetNoTurn() throws IOException {
        String file = write("a.yaml", """
                pacing: turns
                map: {width: 8, height: 4}
                zones: {hill: [0, 0, 2, 2], ford: [4, 0, 2, 2]}
                kinds: {soldier: {}, wall: {speed: 0, brain: none}}
                goals: [{hold: [hill, ford], needed: 1, duration: 3 rounds}, {survive: 1 round, team: red}, {leader: king}]
                teams:
                  - {name: red, units: [{kind: soldier, at: [1, 1], brain: none, ref: king}]}
                  - {name: blue, units: [{kind: soldier, at: [2, 1]}, {kind: wall, at: [3, 1]}]}
                  - {name: wild, seats: [], units: [{kind: soldier, at: [4, 1]}]}
                """);
        assertThat(warhost("check", file)).isZero();
        assertThat(out.toString())
                .contains(
                        "a side wins by holding 1 of hill, ford for 3 rounds",
                        "red wins by surviving for 1 round",
                        "red is out when king dies",
                        "no player of team \"blue\" gets a turn")
                .containsOnlyOnce("Warning");
    }

    @ParameterizedTest
    @ValueSource(strings = {"skirmish", "village", "../examples/outbreak/depot.yaml"})
    void whatShipsHasNoWarning(String scenario) {
        assertThat(warhost("check", scenario)).isZero();
        assertThat(out.toString()).doesNotContain("Warning");
    }

    @Test
    void aFileOfSharedRulesIsCheckedThroughAScenario() throws IOException {
        assertThat(warhost("check", write("rules.yaml", "kinds: {soldier: {}}")))
                .isEqualTo(1);
        assertThat(err.toString()).contains("check it through a scenario that includes it");
    }

    private int warhost(String... args) {
        return Main.commandLine()
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(args);
    }

    private String write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }
}
