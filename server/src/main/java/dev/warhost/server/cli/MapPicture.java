package dev.warhost.server.cli;

import dev.warhost.sim.rules.Placement;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Setting;
import dev.warhost.sim.rules.Team;
import dev.warhost.sim.rules.Zone;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Ground;
import dev.warhost.sim.space.Terrain;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** Draws a map as a battle has it, from above. It sets pixels itself, so it needs no display and no font. */
final class MapPicture {
    static final int OPEN = 0xECE6D4;
    static final int WALL = 0x30343C;
    static final int ZONE = 0xB030C0;

    private static final int IMPASSABLE = 0x5B94CF;
    private static final int THICKET = 0x5C8F52;
    private static final int SLOW = 0xC2A878;
    private static final int SHADE = 0x080808;
    private static final int SHADES = 8;
    private static final int CELL_EFFECT = 0xE8B08A;
    private static final int BLOCKING_PROP = 0x6B4423;
    private static final int OTHER_PROP = 0xE0B400;
    private static final int ACTIVATION_AREA = 0x8A8F99;

    /** A team gets the colour that it is named after, or else the next that no team is. */
    private static final List<Livery> LIVERIES = List.of(
            new Livery("red", 0xD62828),
            new Livery("blue", 0x1D4ED8),
            new Livery("green", 0x0E9F4F),
            new Livery("orange", 0xF07C00),
            new Livery("teal", 0x00A0A8),
            new Livery("pink", 0xE0559A),
            new Livery("yellow", 0xB89400));

    private static final int USUAL_SIDE_PIXELS = 1600;
    private static final int MAX_CELL_PIXELS = 24;

    private record Livery(String name, int colour) {}

    private final int scale;
    private final BufferedImage image;

    MapPicture(Terrain terrain) {
        int side = Math.max(terrain.width(), terrain.height());
        scale = Math.max(1, Math.min(MAX_CELL_PIXELS, USUAL_SIDE_PIXELS / side));
        image = new BufferedImage(terrain.width() * scale, terrain.height() * scale, BufferedImage.TYPE_INT_RGB);
        int[] colours = IntStream.range(0, terrain.grounds().size())
                .map(index -> colour(terrain.grounds().get(index), index))
                .toArray();
        for (int y = 0; y < terrain.height(); y++) {
            for (int x = 0; x < terrain.width(); x++) {
                fill(x * scale, y * scale, scale, scale, colours[terrain.groundAt(x, y)]);
            }
        }
    }

    static MapPicture of(Scenario scenario) {
        MapPicture picture = new MapPicture(scenario.terrain());
        picture.drawSetting(scenario.setting(), scenario.terrain());
        if (scenario.script().activation() != null) {
            scenario.script().activation().areas().forEach(area -> picture.frame(area, ACTIVATION_AREA));
        }
        scenario.script().zones().forEach(zone -> picture.frame(zone, ZONE));
        int[] teams = colours(scenario.teams());
        scenario.script().spawners().forEach(spawner -> {
            picture.frame(spawner.area(), teams[spawner.team()]);
            picture.cross(spawner.area(), teams[spawner.team()]);
        });
        scenario.placements().forEach(placed -> picture.drawUnits(placed, teams[placed.team()]));
        return picture;
    }

    void write(Path file) {
        // Otherwise "check --png town.tmx town.yaml" would overwrite the map.
        if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".png")) {
            throw new CommandFailure(file + ": the name of the picture must end in .png");
        }
        ImageIO.setUseCache(false);
        try (OutputStream out = Files.newOutputStream(file)) {
            ImageIO.write(image, "png", out);
        } catch (IOException e) {
            throw new CommandFailure(file + ": cannot be written; check that its folder exists and may be written to");
        }
    }

    private static int[] colours(List<Team> teams) {
        List<String> names =
                teams.stream().map(team -> team.name().toLowerCase(Locale.ROOT)).toList();
        Iterator<Livery> spare = Stream.concat(
                        LIVERIES.stream().filter(livery -> !names.contains(livery.name())),
                        IntStream.range(0, names.size()).mapToObj(i -> LIVERIES.get(i % LIVERIES.size())))
                .iterator();
        return names.stream()
                .map(name -> LIVERIES.stream()
                        .filter(livery -> livery.name().equals(name))
                        .findFirst()
                        .orElseGet(spare::next))
                .mapToInt(Livery::colour)
                .toArray();
    }

    /** Plain grounds are told apart by shade, so that a road shows on grass. */
    private static int colour(Ground ground, int index) {
        if (!ground.walkable()) {
            return ground.blocksSight() ? WALL : IMPASSABLE;
        }
        if (ground.blocksSight()) {
            return THICKET;
        }
        return ground.costPercent() > Ground.BASE_COST
                ? SLOW
                : OPEN - (ground.equals(Ground.OPEN) ? 0 : SHADE * (1 + index % SHADES));
    }

    private void drawSetting(Setting setting, Terrain terrain) {
        for (Setting.Patch patch : setting.patches()) {
            for (int y = patch.cellY(); y < patch.cellY() + patch.height(); y++) {
                for (int x = patch.cellX(); x < patch.cellX() + patch.width(); x++) {
                    if (terrain.walkable(x, y)) {
                        fill(x * scale, y * scale, scale, scale, CELL_EFFECT);
                    }
                }
            }
        }
        for (Setting.Prop prop : setting.props()) {
            dot(prop.x(), prop.y(), setting.propKinds().get(prop.kind()).blocks() ? BLOCKING_PROP : OTHER_PROP);
        }
    }

    private void drawUnits(Placement placed, int colour) {
        if (placed.where() instanceof Placement.At at) {
            dot(at.x(), at.y(), colour);
        } else if (placed.where() instanceof Placement.Area area) {
            frame(new Zone("", area.cellX(), area.cellY(), area.width(), area.height()), colour);
        }
    }

    private void dot(int x, int y, int colour) {
        int size = Math.max(1, scale * 2 / 3);
        fill(
                (int) (Fixed.toCells(x) * scale) - size / 2,
                (int) (Fixed.toCells(y) * scale) - size / 2,
                size,
                size,
                colour);
    }

    private void frame(Zone area, int colour) {
        int x = area.cellX() * scale;
        int y = area.cellY() * scale;
        int width = area.width() * scale;
        int height = area.height() * scale;
        int pen = Math.max(1, scale / 8);
        fill(x, y, width, pen, colour);
        fill(x, y + height - pen, width, pen, colour);
        fill(x, y, pen, height, colour);
        fill(x + width - pen, y, pen, height, colour);
    }

    private void cross(Zone area, int colour) {
        int x = area.cellX() * scale;
        int y = area.cellY() * scale;
        int width = area.width() * scale;
        int height = area.height() * scale;
        fill(x, y + height / 2, width, 1, colour);
        fill(x + width / 2, y, 1, height, colour);
    }

    /** Cut to the picture. */
    private void fill(int x, int y, int width, int height, int colour) {
        int left = Math.max(0, x);
        int[] row = new int[Math.min(x + width, image.getWidth()) - left];
        Arrays.fill(row, colour);
        for (int line = Math.max(0, y); line < Math.min(y + height, image.getHeight()); line++) {
            image.getRaster().setDataElements(left, line, row.length, 1, row);
        }
    }
}
