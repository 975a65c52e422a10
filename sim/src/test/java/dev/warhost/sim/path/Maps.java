package dev.warhost.sim.path;

import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Ground;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.Terrain;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Maps to test on, and points on them. */
final class Maps {
    private static final String SYMBOLS = ".#frm=";
    private static final List<Ground> GROUNDS = List.of(
            Ground.OPEN,
            Ground.WALL,
            Ground.FOREST,
            Ground.ROUGH,
            new Ground("mire", true, false, 600),
            new Ground("road", true, false, 60));

    private Maps() {}

    static Terrain of(String... rows) {
        String symbols = String.join("", rows);
        byte[] cells = new byte[symbols.length()];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = (byte) SYMBOLS.indexOf(symbols.charAt(i));
        }
        return new Terrain(rows[0].length(), rows.length, GROUNDS, cells);
    }

    /** Open ground with {@code count} rectangles on it, up to {@code maxSide} long, each of one of the symbols. */
    static Terrain blocks(Random random, int width, int height, int count, int maxSide, String symbols) {
        byte[] cells = new byte[width * height];
        for (int i = 0; i < count; i++) {
            byte ground = (byte) SYMBOLS.indexOf(symbols.charAt(random.nextInt(symbols.length())));
            int left = random.nextInt(width);
            int top = random.nextInt(height);
            int right = Math.min(width, left + 1 + random.nextInt(maxSide));
            int bottom = Math.min(height, top + 1 + random.nextInt(maxSide));
            for (int y = top; y < bottom; y++) {
                Arrays.fill(cells, y * width + left, y * width + right, ground);
            }
        }
        return new Terrain(width, height, GROUNDS, cells);
    }

    /** One corridor, three cells wide, that winds from the top left over the whole square. */
    static Terrain winding(int side) {
        byte[] cells = new byte[side * side];
        for (int y = 3; y < side - 1; y += 4) {
            int left = y % 8 == 3 ? 0 : 1;
            Arrays.fill(cells, y * side + left, y * side + left + side - 1, (byte) SYMBOLS.indexOf('#'));
        }
        return new Terrain(side, side, GROUNDS, cells);
    }

    /** An open map with a wall down its middle column, which has doorways in these rows. They are open. */
    static Terrain divided(int width, int height, int... doorways) {
        byte[] cells = new byte[width * height];
        for (int y = 0; y < height; y++) {
            cells[y * width + width / 2] = (byte) SYMBOLS.indexOf('#');
        }
        Arrays.stream(doorways).forEach(y -> cells[y * width + width / 2] = 0);
        Terrain terrain = new Terrain(width, height, GROUNDS, cells);
        Arrays.stream(doorways).forEach(y -> terrain.addDoorway(width / 2, y));
        return terrain;
    }

    static long centre(int cellX, int cellY) {
        return Point.of(Fixed.centre(cellX), Fixed.centre(cellY));
    }

    /** Anywhere walkable, and often just where rounding goes wrong: on an edge, a centre or the clearance. */
    static long openPoint(Terrain terrain, Random random) {
        while (true) {
            int x = random.nextInt(terrain.width());
            int y = random.nextInt(terrain.height());
            if (terrain.walkable(x, y)) {
                return Point.of((x << Fixed.BITS) + offset(random), (y << Fixed.BITS) + offset(random));
            }
        }
    }

    static int cellOf(Terrain terrain, long point) {
        return Fixed.cell(Point.y(point)) * terrain.width() + Fixed.cell(Point.x(point));
    }

    private static int offset(Random random) {
        int[] offsets = {0, Fixed.CELL - 1, Fixed.HALF, Geometry.CLEARANCE, random.nextInt(Fixed.CELL)};
        return offsets[random.nextInt(offsets.length)];
    }
}
