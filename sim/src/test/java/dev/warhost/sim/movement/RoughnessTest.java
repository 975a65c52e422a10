package dev.warhost.sim.movement;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.field.Field;
import dev.warhost.sim.field.Plot;
import dev.warhost.sim.rules.Setting;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Ground;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RoughnessTest {
    private static final int SIDE = 70;
    private static final int LONGEST_SHORT_STEP = Fixed.CELL - 1;

    @Test
    void aShortStepIsLookedAtExactlyWhereAScanFindsSomethingNear() {
        Random random = new Random(1);
        String[] rows = Plot.scatter(random, SIDE, ".".repeat(200) + "#~=TL");
        Field field = Plot.arena(null, List.of(new Setting.Patch(Plot.MUD, 62, 0, 4, 3)), rows)
                .battle()
                .field();
        Roughness roughness = new Roughness(field);
        random.ints(0, SIDE * SIDE)
                .distinct()
                .limit(60)
                .filter(cell -> cell / SIDE >= 3)
                .forEach(cell -> field.cover(cell % SIDE, cell / SIDE, cell % 2 == 0 ? Plot.MUD : Plot.ASH));

        for (int cell = 0; cell < SIDE * SIDE; cell++) {
            int x = cell % SIDE;
            int y = cell / SIDE;
            assertThat(roughness.mayMeet(Fixed.centre(x), Fixed.centre(y), LONGEST_SHORT_STEP, -LONGEST_SHORT_STEP))
                    .as("from %d, %d", x, y)
                    .isEqualTo(IntStream.range(0, 9).anyMatch(n -> isRough(field, x + n % 3 - 1, y + n / 3 - 1)));
        }
    }

    @Test
    void aStepOfACellOrMoreIsAlwaysLookedAt() {
        Roughness roughness =
                new Roughness(Plot.arena(null, List.of(), "....#").battle().field());

        assertThat(roughness.mayMeet(Fixed.HALF, Fixed.HALF, LONGEST_SHORT_STEP, 0))
                .isFalse();
        assertThat(roughness.mayMeet(Fixed.HALF, Fixed.HALF, Fixed.CELL, 0)).isTrue();
        assertThat(roughness.mayMeet(Fixed.HALF, Fixed.HALF, 0, -Fixed.CELL)).isTrue();
    }

    @Test
    void noStepThatIsCalledClearTouchesARoughCell() {
        Random random = new Random(2);
        Field field = Plot.arena(null, List.of(), Plot.scatter(random, SIDE, ".".repeat(600) + "#~=TL"))
                .battle()
                .field();
        Roughness roughness = new Roughness(field);
        int clearLegs = 0;

        for (int leg = 0; leg < 1000; leg++) {
            int x = random.nextInt(SIDE * Fixed.CELL);
            int y = random.nextInt(SIDE * Fixed.CELL);
            int steps = random.nextInt(20, 250);
            int stepX = (random.nextInt(SIDE * Fixed.CELL) - x) / steps;
            int stepY = (random.nextInt(SIDE * Fixed.CELL) - y) / steps;
            int clear = Math.min(steps, roughness.clearSteps(x, y, stepX, stepY, steps));

            assertThat(IntStream.rangeClosed(1, clear))
                    .noneMatch(step -> isRough(field, Fixed.cell(x + step * stepX), Fixed.cell(y + step * stepY)));
            assertThat(roughness.costAt(x, y)).isEqualTo(field.costPercent(Fixed.cell(x), Fixed.cell(y)));
            clearLegs += clear == steps ? 1 : 0;
        }

        assertThat(clearLegs).isBetween(100, 900);
    }

    private static boolean isRough(Field field, int x, int y) {
        return field.terrain().contains(x, y)
                && (!field.terrain().walkable(x, y) || field.costPercent(x, y) > Ground.BASE_COST);
    }
}
