package dev.warhost.server.content;

import dev.warhost.server.plugins.Role;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Amount;
import dev.warhost.sim.rules.Effect;
import dev.warhost.sim.rules.Figures;
import dev.warhost.sim.rules.Prowess;
import dev.warhost.sim.rules.Swing;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Reads lists of {@code effects}. Each entry has one verb, such as {@code damage}, and the keys that go with it. */
final class EffectReader {
    /**
     * What sets a list of effects off, which decides the effects that mean anything in it.
     *
     * @param hasFigures whether there is a user or a bearer for {@code plus} to take shares of
     * @param hasTeam whether it acts for some team, which {@code summon} and {@code convert} then need not name
     */
    record Cause(String what, boolean hasFigures, boolean hasPlace, boolean hasTeam) {
        static final Cause UNIT = new Cause("an ability", true, true, true);
        static final Cause STATUS = new Cause("a status", true, false, false);
        static final Cause CELL = new Cause("a cell effect", true, true, true);

        static Cause scenarioTrigger(boolean hasTeam) {
            return new Cause("a scenario's trigger", false, true, hasTeam);
        }
    }

    private record Verb(String key, List<String> options, BiFunction<Node, Fields, Effect> reader) {}

    private final Vocabulary words;
    private final Cause cause;
    private final List<Verb> verbs;

    EffectReader(Vocabulary words, Cause cause) {
        this.words = words;
        this.cause = cause;
        verbs = List.of(
                new Verb(
                        "damage",
                        List.of("plus", "pierces"),
                        (value, entry) -> new Effect.Damage(amount(value, entry), entry.bool("pierces", false))),
                new Verb("heal", List.of("plus"), (value, entry) -> new Effect.Heal(amount(value, entry))),
                plain("energy", value -> new Effect.Energize(nonZero(value, Prowess.MAX_ENERGY))),
                new Verb("status", List.of("duration"), this::afflict),
                plain("cure", value -> new Effect.Cure(words.statuses().indexOf(value))),
                plain("push", value -> new Effect.Push(nonZero(value, Effect.Push.MAX_CELLS))),
                plain("convert", this::convert),
                new Verb("summon", List.of("count", "team"), this::summon),
                plain(
                        "cellEffect",
                        value -> new Effect.Cover(words.cellEffects().indexOf(value))),
                plain("clear", value -> new Effect.Clear(words.cellEffects().indexOf(value))),
                plain("kindle", value -> new Effect.Kindle(value.bool())),
                plain("door", value -> new Effect.Door(value.choice(Swing.class, "door action"))),
                plain("weather", this::weather),
                new Verb(
                        "plugin",
                        List.of("with"),
                        (value, entry) ->
                                new Effect.Extension(words.extensions().read(Role.EFFECT, entry))));
    }

    List<Effect> required(Fields owner) {
        Node list = owner.required("effects");
        List<Effect> effects = optional(owner);
        if (effects.isEmpty()) {
            throw list.error("needs at least one effect, such as {damage: 12}");
        }
        return effects;
    }

    List<Effect> optional(Fields owner) {
        return owner.items("effects", Ability.MAX_EFFECTS).stream()
                .map(node -> effect(node.fields(RulesFormat.EffectEntry.class)))
                .toList();
    }

    private static Verb plain(String key, Function<Node, Effect> reader) {
        return new Verb(key, List.of(), (value, entry) -> reader.apply(value));
    }

    private Effect effect(Fields entry) {
        List<String> keys = verbs.stream().map(Verb::key).toList();
        Verb verb = verbs.get(keys.indexOf(entry.oneOf(keys)));
        entry.allowOnly(verb.key(), verb.options());
        Node value = entry.required(verb.key());
        Effect effect = verb.reader().apply(value, entry);
        if (effect instanceof Effect.OnPlace && !cause.hasPlace()) {
            throw value.error("acts on a place, but " + cause.what() + " acts only on its bearer");
        }
        return effect;
    }

    private Amount amount(Node value, Fields entry) {
        List<Amount.Share> shares = entry.optional("plus").map(this::shares).orElse(List.of());
        int least = shares.isEmpty() ? 1 : 0;
        if (value.isText() || value.isList()) {
            throw value.expected("a whole number, or a roll such as {min: 8, max: 12}");
        }
        if (!value.isMapping()) {
            int amount = value.integer(least, Figures.MAX_HEALTH);
            return new Amount(amount, amount, shares);
        }
        Fields roll = value.fields(RulesFormat.Roll.class);
        int min = roll.required("min").integer(least, Figures.MAX_HEALTH);
        return new Amount(min, roll.required("max").integer(min, Figures.MAX_HEALTH), shares);
    }

    private List<Amount.Share> shares(Node plus) {
        if (!cause.hasFigures()) {
            throw plus.error("takes shares of the user's figures, but " + cause.what() + " has no user");
        }
        Fields shares = plus.fields(RulesFormat.Shares.class);
        return Arrays.stream(Amount.Figure.values())
                .map(figure ->
                        new Amount.Share(figure, shares.percent(Fields.keyOf(figure), 0, Amount.Share.MAX_PERCENT, 0)))
                .filter(share -> share.percent() > 0)
                .toList();
    }

    private static int nonZero(Node value, int max) {
        int number = value.integer(-max, max);
        if (number == 0) {
            throw value.error("0 does nothing; give a number above or below it");
        }
        return number;
    }

    private Effect afflict(Node status, Fields entry) {
        return new Effect.Afflict(
                words.statuses().indexOf(status), words.timing().ticks(entry, "duration", 0));
    }

    private Effect convert(Node team) {
        if (team.isText()) {
            return new Effect.Convert(words.team(team));
        }
        if (!team.bool()) {
            throw team.expected("true, or the name of a team");
        }
        return new Effect.Convert(ownTeam(team));
    }

    private Effect summon(Node kind, Fields entry) {
        return new Effect.Summon(
                words.kinds().indexOf(kind),
                entry.integer("count", 1, Effect.Summon.MAX_COUNT, 1),
                entry.optional("team").map(words::team).orElseGet(() -> ownTeam(kind)));
    }

    private Effect weather(Node name) {
        if (!words.hasClimate()) {
            throw name.error("changes the weather, but the scenario has none; add \"weather: clear\" at its top level");
        }
        return new Effect.Weather(words.weathers().indexOf(name));
    }

    private int ownTeam(Node effect) {
        if (!cause.hasTeam()) {
            throw effect.error(cause.what() + " belongs to no team, so name one");
        }
        return Effect.OWN_TEAM;
    }
}
