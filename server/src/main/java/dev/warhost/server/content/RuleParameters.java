package dev.warhost.server.content;

import dev.warhost.api.Parameters;
import dev.warhost.sim.rules.Zone;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The {@code with} of one plugin rule. The keys that its factory asks about are the known ones. */
final class RuleParameters implements Parameters {
    static final int MAX_KEYS = 64;

    private static final double MAX_NUMBER = 1e15;

    private final Fields with;
    private final Vocabulary words;
    private final List<Zone> zones;
    private final Set<String> known = new LinkedHashSet<>();
    private boolean finished;

    RuleParameters(Fields entry, Vocabulary words, List<Zone> zones) {
        with = entry.optional("with")
                .map(node -> new Fields(node, node.named(MAX_KEYS)))
                .orElseGet(() -> new Fields(entry.node(), Map.of()));
        this.words = words;
        this.zones = zones;
    }

    /** Refuses the keys that nobody has asked about. */
    void finish() {
        finished = true;
        with.entries().forEach((key, node) -> {
            if (!known.contains(key)) {
                throw node.error(Wording.unknown("parameter", key, known));
            }
        });
    }

    @Override
    public boolean has(String key) {
        if (finished) {
            throw new IllegalStateException("parameters are valid only during the factory's call");
        }
        known.add(key);
        return with.has(key);
    }

    @Override
    public int integer(String key, int min, int max) {
        return required(key).integer(min, max);
    }

    @Override
    public int integer(String key, int min, int max, int otherwise) {
        return has(key) ? integer(key, min, max) : otherwise;
    }

    @Override
    public double number(String key, double min, double max) {
        return required(key).number(finite(min), finite(max));
    }

    @Override
    public double number(String key, double min, double max, double otherwise) {
        return has(key) ? number(key, min, max) : otherwise;
    }

    @Override
    public boolean bool(String key, boolean otherwise) {
        return has(key) ? required(key).bool() : otherwise;
    }

    @Override
    public String text(String key) {
        return required(key).text();
    }

    @Override
    public int duration(String key) {
        return words.timing().ticks(required(key));
    }

    @Override
    public String status(String key) {
        return nameIn(words.statuses(), key);
    }

    @Override
    public String ability(String key) {
        return nameIn(words.abilities(), key);
    }

    @Override
    public String kind(String key) {
        return nameIn(words.kinds(), key);
    }

    @Override
    public String team(String key) {
        return words.roster().teams().get(words.team(required(key))).name();
    }

    @Override
    public dev.warhost.api.Zone zone(String key) {
        Zone zone = zones.get(words.zones().indexOf(required(key)));
        return new dev.warhost.api.Zone(zone.cellX(), zone.cellY(), zone.width(), zone.height());
    }

    @Override
    public RuntimeException error(String key, String cause) {
        return (has(key) ? required(key) : with.node()).error(cause);
    }

    /** A refusal spells its range out, which it cannot do with an infinity. */
    private static double finite(double limit) {
        return Math.copySign(Math.min(Math.abs(limit), MAX_NUMBER), limit);
    }

    private String nameIn(Section section, String key) {
        return section.names().get(section.indexOf(required(key)));
    }

    private Node required(String key) {
        if (!has(key)) {
            throw with.node().error("needs the parameter " + Wording.quote(key) + " under \"with\"");
        }
        return with.required(key);
    }
}
