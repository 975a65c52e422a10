package dev.warhost.server.replication;

import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.message.ServerMessage.AbilityInfo;
import dev.warhost.protocol.message.ServerMessage.CellKindInfo;
import dev.warhost.protocol.message.ServerMessage.GroundInfo;
import dev.warhost.protocol.message.ServerMessage.KindInfo;
import dev.warhost.protocol.message.ServerMessage.LightKindInfo;
import dev.warhost.protocol.message.ServerMessage.PropKindInfo;
import dev.warhost.protocol.message.ServerMessage.Rectangle;
import dev.warhost.protocol.message.ServerMessage.StatusKindInfo;
import dev.warhost.protocol.wire.ServerMessages;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.CellKind;
import dev.warhost.sim.rules.Cost;
import dev.warhost.sim.rules.Effect;
import dev.warhost.sim.rules.Figures;
import dev.warhost.sim.rules.Kind;
import dev.warhost.sim.rules.LightKind;
import dev.warhost.sim.rules.PropKind;
import dev.warhost.sim.rules.Prowess;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Setting;
import dev.warhost.sim.rules.Shape;
import dev.warhost.sim.rules.Status;
import dev.warhost.sim.rules.Targets;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Ground;
import dev.warhost.sim.vision.Fixtures;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The messages that describe a scenario's kinds of things. */
final class Descriptions {
    private final Scenario scenario;
    private final Setting setting;

    Descriptions(Scenario scenario) {
        this.scenario = scenario;
        setting = scenario.setting();
    }

    static GroundInfo ground(Ground ground) {
        return new GroundInfo(
                ground.name(),
                ground.walkable(),
                ground.blocksSight(),
                cost(ground.costPercent()),
                ground.defencePercent() / 100.0,
                share(ground.cover()));
    }

    byte[] kind(int index) {
        Kind kind = scenario.kinds().get(index);
        Figures figures = kind.figures();
        Prowess prowess = figures.prowess();
        return ServerMessages.encode(new KindInfo(
                index,
                kind.name(),
                figures.maxHealth(),
                cells(figures.speed()),
                cells(figures.sight()),
                cells(figures.radius()),
                figures.armour(),
                prowess.power(),
                share(prowess.evasion()),
                prowess.actions(),
                prowess.moves(),
                prowess.initiative(),
                prowess.energy(),
                kind.traits().carries(),
                kind.traits().squad() > 1 ? kind.traits().squad() : null,
                kind.abilities().stream().map(this::ability).toList()));
    }

    IntStream statusesGivenBy(int kind) {
        return scenario.kinds().get(kind).abilities().stream()
                .flatMap(ability -> scenario.abilities().get(ability).effects().stream())
                .filter(Effect.Afflict.class::isInstance)
                .mapToInt(effect -> ((Effect.Afflict) effect).status());
    }

    byte[] status(int index) {
        Status status = scenario.statuses().get(index);
        return ServerMessages.encode(new StatusKindInfo(index, status.name(), status.harmful()));
    }

    byte[] fixtureKind(Fixtures.Type type, int index) {
        return ServerMessages.encode(
                switch (type) {
                    case PROP -> propKind(index);
                    case CELL -> cellKind(index);
                    case LIGHT -> lightKind(index);
                });
    }

    private AbilityInfo ability(int index) {
        Ability ability = scenario.abilities().get(index);
        Shape shape = ability.shape();
        Cost cost = ability.cost();
        return new AbilityInfo(
                index,
                ability.name(),
                cells(ability.range()),
                ability.cooldownTicks(),
                shape.form() == Shape.Form.CIRCLE ? cells(shape.size()) : 0,
                ability.automatic(),
                shape.form().name().toLowerCase(Locale.ROOT),
                shape.form() == Shape.Form.LINE ? cells(shape.size()) : null,
                shape.form() == Shape.Form.CONE ? (double) shape.size() : null,
                cells(ability.minRange()),
                targets(ability.targets()),
                new ServerMessage.Cost(cost.actions(), cost.moves(), cost.energy(), cost.health()),
                ability.isForPlaces());
    }

    private static List<String> targets(Targets targets) {
        return Stream.of(
                        targets.enemies() ? "enemies" : null,
                        targets.friends() ? "friends" : null,
                        targets.self() ? "self" : null)
                .filter(Objects::nonNull)
                .toList();
    }

    private PropKindInfo propKind(int index) {
        PropKind kind = setting.propKinds().get(index);
        PropKind.Bounds bounds = kind.bounds();
        return new PropKindInfo(
                index,
                kind.name(),
                kind.look().style(),
                kind.look().colour(),
                new Rectangle(cells(bounds.x()), cells(bounds.y()), cells(bounds.width()), cells(bounds.height())),
                kind.blocks(),
                kind.blocksSight(),
                share(kind.cover()),
                kind.health() == 0 ? null : kind.health());
    }

    private CellKindInfo cellKind(int index) {
        CellKind kind = setting.cellKinds().get(index);
        return new CellKindInfo(
                index,
                kind.name(),
                kind.look().style(),
                kind.look().colour(),
                cost(kind.costPercent()),
                kind.isHarmful(scenario.statuses()));
    }

    private LightKindInfo lightKind(int index) {
        LightKind kind = setting.lightKinds().get(index);
        boolean beam = (kind.beamX() | kind.beamY()) != 0;
        return new LightKindInfo(
                index,
                kind.name(),
                cells(kind.radius()),
                kind.colour(),
                kind.shadows(),
                beam ? cells(kind.beamX()) : null,
                beam ? cells(kind.beamY()) : null);
    }

    /** Rounded, so that a scenario's 0.4 comes back as 0.4. */
    private static double cells(int fixed) {
        return Math.round(Fixed.toCells(fixed) * 10_000) / 10_000.0;
    }

    private static double cost(int percent) {
        return (double) percent / Ground.BASE_COST;
    }

    private static double share(int chance) {
        return (double) chance / Ability.CERTAIN;
    }
}
