package dev.warhost.sim;

import static dev.warhost.sim.Arena.BOW;
import static dev.warhost.sim.Arena.SOLDIER;

import dev.warhost.sim.orders.Action;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Activation;
import dev.warhost.sim.rules.BrainType;
import dev.warhost.sim.rules.Effect;
import dev.warhost.sim.rules.Placement;
import dev.warhost.sim.rules.Zone;
import dev.warhost.sim.units.Units;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** A seeded battle of three teams on broken ground, with every brain, random orders and reinforcements. With an odd seed, two teams can sleep and one has a spawner. */
final class RandomBattle {
    private static final int SIDE = 48;
    private static final Ability BLAST = Arena.blast(9, 2, true);
    private static final Ability SLING = Move.of(Effect.Damage.between(2, 9))
            .range(5)
            .cooldown(8)
            .chance(6000)
            .done();
    private static final List<Arena.Type> TYPES = List.of(
            SOLDIER,
            SOLDIER.with(BrainType.HUNT),
            SOLDIER.with(BrainType.GUARD).with(BOW, BLAST),
            SOLDIER.with(BrainType.HUNT).with(SLING).thinkingEvery(3),
            Arena.PEASANT.with(BrainType.WANDER));

    final Arena arena;
    private final Random random;

    RandomBattle(long seed) {
        random = new Random(seed);
        arena = new Arena(Arena.scatteredTerrain(SIDE, SIDE, random))
                .seed(seed)
                .fog()
                .sides(0, 1, 1)
                .spareSlots(10);
        if (seed % 2 == 1) {
            arena.activation(new Activation(List.of(1, 2), 8, List.of(new Zone("", 5, 9, 20, 14)), 3, 0, 10))
                    .spawner(new Den(2, 0, 0, SIDE, SIDE).cap(6).every(20).outOfSight(), TYPES.get(1));
        }
        for (int team = 0; team < 3; team++) {
            for (Arena.Type type : TYPES) {
                arena.fill(team, type, 12, random.nextInt(SIDE - 12), random.nextInt(SIDE - 12), 12, 12);
            }
        }
    }

    /** Prints the hashes of a run, so that a test can compare them with another JVM's. */
    public static void main(String[] args) {
        System.out.print(new RandomBattle(Long.parseLong(args[0])).hashes(Integer.parseInt(args[1])));
    }

    List<Long> hashes(int ticks) {
        return IntStream.range(0, ticks).mapToObj(unused -> step()).toList();
    }

    long step() {
        int team = random.nextInt(3);
        int luck = random.nextInt(20);
        if (luck == 0) {
            Placement more =
                    arena.army(team, TYPES.get(random.nextInt(TYPES.size())), new Placement.Area(0, 0, SIDE, SIDE, 5));
            arena.step(commands -> commands.spawn(List.of(more)));
        } else if (luck < 5) {
            Units units = arena.units();
            List<Integer> ids = arena.slotsOf(team)
                    .filter(slot -> random.nextInt(4) == 0)
                    .mapToObj(slot -> units.id[slot])
                    .toList();
            Action action = Action.values()[random.nextInt(Action.values().length)];
            int target = random.nextBoolean() ? units.id[random.nextInt(units.capacity())] : 0;
            long place = Arena.point(random.nextDouble(SIDE), random.nextDouble(SIDE));
            arena.order(team, ids, action, place, target, BLAST, random.nextBoolean());
        } else {
            arena.step(Commands.Source.NONE);
        }
        return arena.battle().hash();
    }
}
