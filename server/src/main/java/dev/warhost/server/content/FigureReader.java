package dev.warhost.server.content;

import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.BrainType;
import dev.warhost.sim.rules.Extensions;
import dev.warhost.sim.rules.Figures;
import dev.warhost.sim.rules.Prowess;
import dev.warhost.sim.space.Fixed;
import java.time.Duration;

/** Figures come in three layers: the defaults, the kind's, and a placed unit's own. */
record FigureReader(Timing timing) {
    private static final Duration MAX_THINK = Duration.ofSeconds(10);

    /** A kind whose brain is an extension falls back on hunting. */
    Figures ofKind(Fields kind, int brainExtension) {
        boolean builtIn = brainExtension == Extensions.NONE;
        BrainType brain = builtIn ? BrainType.GUARD : BrainType.HUNT;
        Figures defaults = new Figures(
                100,
                3 * Fixed.CELL,
                10 * Fixed.CELL,
                Fixed.fromCells(0.4),
                0,
                brain,
                brainExtension,
                brain.defaultThinkTicks(timing.tickRate()),
                Prowess.DEFAULT);
        return overlay(defaults, builtIn ? kind : kind.without("brain"));
    }

    Figures overlay(Figures base, Fields own) {
        if (own.optional("brain").filter(Node::isMapping).isPresent()) {
            throw own.required("brain").error("a plugin's brain goes on a kind, and not on a placed unit");
        }
        BrainType brain = own.choice("brain", base.brain());
        int speed = own.distance("speed", Figures.MAX_SPEED, base.speed());
        return new Figures(
                own.integer(own.has("maxHealth") ? "maxHealth" : "health", 1, Figures.MAX_HEALTH, base.maxHealth()),
                speed,
                own.distance("sight", Figures.MAX_SIGHT, base.sight()),
                own.distance("radius", Figures.MAX_RADIUS, base.radius()),
                own.integer("armour", 0, Figures.MAX_HEALTH, base.armour()),
                brain,
                own.has("brain") ? Extensions.NONE : base.brainExtension(),
                thinkTicks(base, brain, own),
                prowess(base.prowess(), usualMoves(base, speed), own));
    }

    /** A period of the kind's own survives a unit's change of brain. The usual one follows the brain. */
    private int thinkTicks(Figures base, BrainType brain, Fields own) {
        boolean usual = base.thinkTicks() == base.brain().defaultThinkTicks(timing.tickRate());
        return own.optional("think")
                .map(think -> timing.ticks(timing.positive(think, MAX_THINK)))
                .orElse(usual ? brain.defaultThinkTicks(timing.tickRate()) : base.thinkTicks());
    }

    /** What has no speed is a building in turn play too. */
    private static int usualMoves(Figures base, int speed) {
        if (speed == 0) {
            return 0;
        }
        return base.isImmobile() ? Prowess.DEFAULT.moves() : base.prowess().moves();
    }

    private static Prowess prowess(Prowess base, int usualMoves, Fields own) {
        Prowess prowess = new Prowess(
                own.integer("power", 0, Prowess.MAX_POWER, base.power()),
                own.share("evasion", Ability.CERTAIN, base.evasion()),
                own.integer("actions", 0, Prowess.MAX_ACTIONS, base.actions()),
                own.integer("moves", 0, Prowess.MAX_MOVES, usualMoves),
                own.integer("initiative", 0, Prowess.MAX_INITIATIVE, base.initiative()),
                own.integer("energy", 0, Prowess.MAX_ENERGY, base.energy()),
                own.integer("energyPerRound", 0, Prowess.MAX_ENERGY, base.energyPerRound()));
        // Shared where it can be, because a scenario may place 100,000 units one by one.
        return prowess.equals(base) ? base : prowess;
    }
}
