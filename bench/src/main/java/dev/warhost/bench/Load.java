package dev.warhost.bench;

import dev.warhost.bench.Audience.Cameras;
import dev.warhost.protocol.message.Encoding;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Zone;
import java.util.Random;
import java.util.stream.Collectors;

/** The battles that {@link StillThings} compares: 10,000 units on 512 by 512 open cells. Nobody dies, so the work is steady. */
enum Load {
    /** Both battles are bare, so the ratio shows the method's own error. */
    CONTROL("fog: true", Load.WALKER, Load.ARCHER),

    /** Nothing moves, not even the cameras, so every byte would be one too many. */
    REST("fog: true, day: night", Load.IDLER, Load.IDLER),

    /** The fight, through cameras that stand still, so that each thing is sent once. */
    WATCH("fog: true", Load.WALKER, Load.ARCHER),

    /** The cheapest busy tick: no fog, no collisions and no blows. */
    MARCH("fog: false", Load.GHOST, Load.GHOST),

    FIGHT("fog: true", Load.WALKER, Load.ARCHER),

    /** Lamplight decides what is seen. */
    NIGHT("fog: true, day: night", Load.WALKER, Load.ARCHER),

    /** The props block walking and sight, so routes and shadows have to go round them. */
    WOOD("fog: true", Load.WALKER, Load.ARCHER);

    private static final int SIDE = 512;

    private static final String IDLER = "brain: none";
    private static final String WALKER = "brain: wander";
    private static final String GHOST = "brain: wander, radius: 0";
    private static final String ARCHER = "brain: guard, abilities: [bow]";

    private static final int MUD_PATCHES = 370;
    private static final int MUD_SIDE = 3;
    private static final int LAMPS = 3_335;
    private static final int PROPS = 10_000 - LAMPS - MUD_PATCHES * MUD_SIDE * MUD_SIDE;

    private static final String SCENARIO = """
            {seed: 1, victory: none, %s,
             include: [standard],
             props: {
               post: {health: 20, light: lamp},
               shrub: {health: 20, burns: true, cover: 0.2, blocks: %s, blocksSight: %<s}},
             abilities: {bow: {range: 6, cooldown: 1s, effects: [{damage: 1}]}},
             kinds: {
               many: {health: 1000000, speed: 3, sight: 10, %s},
               few: {health: 1000000, speed: 3, sight: 10, %s}},
             zones: {west: [0, 0, 288, %d], east: [224, 0, 288, %<d]},
             teams: [
               {name: red, units: [{kind: many, count: 4000, area: west}, {kind: few, count: 1000, area: west}]},
               {name: blue, units: [{kind: many, count: 4000, area: east}, {kind: few, count: 1000, area: east}]}],
             map: {width: %<d, height: %<d, %s}}
            """;

    private final String sky;

    // The keys of four fifths of the units, and of the rest.
    private final String many;
    private final String few;

    Load(String sky, String many, String few) {
        this.sky = sky;
        this.many = many;
        this.few = few;
    }

    Audience audience() {
        return new Audience(
                100,
                new Zone("", 0, 0, SIDE, SIDE),
                this == REST || this == WATCH ? Cameras.STILL : Cameras.PANNING,
                Encoding.BINARY,
                false);
    }

    Scenario scenario(boolean furnished) {
        String yaml =
                SCENARIO.formatted(sky, this == WOOD, many, few, SIDE, furnished && this != CONTROL ? things() : "");
        return Armies.read(yaml);
    }

    /** Spread evenly over the map, so under the armies and the cameras. No two patches of mud overlap. */
    private static String things() {
        int across = SIDE / MUD_SIDE;
        String mud = new Random(1)
                .ints(0, across * across)
                .distinct()
                .limit(MUD_PATCHES)
                .mapToObj(plot -> "{kind: mud, area: [%d, %d, %d, %<d]}"
                        .formatted(plot % across * MUD_SIDE, plot / across * MUD_SIDE, MUD_SIDE))
                .collect(Collectors.joining(", "));
        String everywhere = "[0, 0, %d, %<d]".formatted(SIDE);
        return "props: [{kind: post, count: %d, area: %s}, {kind: shrub, count: %d, area: %s}], cellEffects: [%s]"
                .formatted(LAMPS, everywhere, PROPS, everywhere, mud);
    }
}
