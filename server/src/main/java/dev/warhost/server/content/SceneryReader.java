package dev.warhost.server.content;

import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.CellKind;
import dev.warhost.sim.rules.Effect;
import dev.warhost.sim.rules.Figures;
import dev.warhost.sim.rules.LightKind;
import dev.warhost.sim.rules.Look;
import dev.warhost.sim.rules.PropKind;
import dev.warhost.sim.rules.Setting;
import dev.warhost.sim.space.Ground;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reads the definitions of {@code cellEffects}, {@code props} and {@code lights}. */
record SceneryReader(Vocabulary words) {
    static final Pattern COLOUR = Pattern.compile("#[0-9a-fA-F]{6}");

    private static final int DEFAULT_REACH = 8;

    List<CellKind> cellKinds() {
        EffectReader effects = new EffectReader(words, EffectReader.Cause.CELL);
        return words.cellEffects().read((name, node) -> {
            Fields entry = node.fields(BattlefieldFormat.CellEntry.class);
            return cellKind(name, entry, effects.optional(entry));
        });
    }

    List<PropKind> propKinds() {
        return words.props().read((name, node) -> propKind(name, node.fields(BattlefieldFormat.PropEntry.class)));
    }

    List<LightKind> lightKinds() {
        return words.lights().read((name, node) -> lightKind(name, node.fields(BattlefieldFormat.LightEntry.class)));
    }

    private CellKind cellKind(String name, Fields entry, List<Effect> effects) {
        if (entry.bool("burning", false) && entry.bool("wet", false)) {
            throw entry.node().error("cannot be both burning and wet");
        }
        if (entry.bool("consumed", false) && effects.isEmpty()) {
            throw entry.required("consumed").error("it goes when a unit sets off its effects, but it has none");
        }
        return new CellKind(
                name,
                look(name, entry),
                words.timing().lifetime(entry),
                words.timing().period(entry),
                entry.percent("cost", Ground.BASE_COST, Ground.MAX_COST, Ground.BASE_COST),
                entry.bool("slippery", false),
                effects,
                entry.bool("consumed", false),
                entry.bool("burning", false),
                entry.bool("wet", false),
                words.cellEffects().indexesOf(entry, "repels"),
                entry.optional("spread").map(SceneryReader::spread).orElse(CellKind.Spread.NEVER),
                words.cellEffects().indexOrNone(entry, "leaves"),
                words.light(entry));
    }

    private static CellKind.Spread spread(Node node) {
        Fields spread = node.fields(BattlefieldFormat.SpreadEntry.class);
        return new CellKind.Spread(
                spread.share("chance", Ability.CERTAIN, Ability.CERTAIN),
                spread.integer("reach", 1, CellKind.Spread.MAX_REACH, DEFAULT_REACH));
    }

    private PropKind propKind(String name, Fields entry) {
        return new PropKind(
                name,
                look(name, entry),
                entry.optional("bounds").map(SceneryReader::bounds).orElse(PropKind.Bounds.ONE_CELL),
                entry.optional("padding").map(this::padding).orElse(PropKind.Padding.NONE),
                entry.bool("blocks", false),
                entry.bool("blocksSight", false),
                entry.share("cover", Ability.CERTAIN, 0),
                entry.integer("health", 0, Figures.MAX_HEALTH, 0),
                entry.bool("burns", false),
                entry.bool("door", false),
                words.light(entry));
    }

    private static PropKind.Bounds bounds(Node node) {
        List<Node> parts = node.tuple("x", "y", "width", "height");
        PropKind.Bounds bounds = new PropKind.Bounds(
                parts.get(0).offset(PropKind.MAX_EXTENT),
                parts.get(1).offset(PropKind.MAX_EXTENT),
                parts.get(2).distance(PropKind.MAX_EXTENT),
                parts.get(3).distance(PropKind.MAX_EXTENT));
        if (bounds.width() == 0 || bounds.height() == 0) {
            throw node.error("needs a width and a height above 0");
        }
        return bounds;
    }

    private PropKind.Padding padding(Node node) {
        if (!node.isMapping()) {
            return new PropKind.Padding(node.distance(PropKind.Padding.MAX), 0, List.of());
        }
        Fields padding = node.fields(BattlefieldFormat.PaddingEntry.class);
        List<Integer> byWeather =
                padding.optional("weather").map(this::paddingByWeather).orElse(List.of());
        return new PropKind.Padding(
                padding.distance("always", PropKind.Padding.MAX, 0),
                padding.distance("burning", PropKind.Padding.MAX, 0),
                words.hasClimate() ? byWeather : List.of());
    }

    private List<Integer> paddingByWeather(Node node) {
        List<Integer> paddings =
                new ArrayList<>(Collections.nCopies(words.weathers().names().size(), 0));
        node.named(Setting.MAX_KINDS)
                .values()
                .forEach(cells ->
                        paddings.set(words.weathers().indexOf(cells.key()), cells.distance(PropKind.Padding.MAX)));
        return paddings;
    }

    private static LightKind lightKind(String name, Fields entry) {
        List<Integer> beam = entry.optional("beam")
                .map(node -> node.tuple("x", "y").stream()
                        .map(part -> part.offset(LightKind.MAX_BEAM))
                        .toList())
                .orElse(List.of(0, 0));
        boolean shadows = entry.bool("shadows", false);
        if (shadows && (beam.get(0) != 0 || beam.get(1) != 0)) {
            throw entry.required("shadows").error("a beam casts no shadows");
        }
        return new LightKind(
                name,
                entry.required("radius").distance(LightKind.MAX_RADIUS),
                entry.optional("colour").map(SceneryReader::colour).orElse("#ffffff"),
                shadows,
                beam.get(0),
                beam.get(1));
    }

    private static Look look(String name, Fields entry) {
        return new Look(
                entry.optional("look").map(Node::name).orElse(name),
                entry.optional("colour").map(SceneryReader::colour).orElse(null));
    }

    private static String colour(Node node) {
        if (!node.isText() || !COLOUR.matcher(node.text()).matches()) {
            throw node.expected("a colour such as \"#ffcc88\", in quotes");
        }
        return node.text().toLowerCase(Locale.ROOT);
    }
}
