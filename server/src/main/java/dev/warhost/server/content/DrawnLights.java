package dev.warhost.server.content;

import dev.warhost.sim.rules.LightKind;
import dev.warhost.sim.space.Fixed;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Makes the lights of a Tiled map into props that are nothing but their light. Lights that are alike share a kind. */
final class DrawnLights {
    /** Tells clients to draw nothing. */
    private static final String LOOK = "light";

    private final Section defined;
    private final Map<String, String> nameOfDefinition = new HashMap<>();
    private final Map<String, Node> lights = new LinkedHashMap<>();
    private final Map<String, Node> props = new LinkedHashMap<>();

    DrawnLights(Section defined) {
        this.defined = defined;
    }

    /** To add to the scenario's {@code lights}. */
    Map<String, Node> lights() {
        return lights;
    }

    /** To add to the scenario's {@code props}. */
    Map<String, Node> props() {
        return props;
    }

    /** Leaves the object with the keys of a placed prop. */
    void turnIntoProp(DrawnObject object) {
        Map<String, Node> own = new LinkedHashMap<>();
        object.take("radius").ifPresent(radius -> own.put("radius", radius));
        object.take("color").ifPresent(colour -> own.put("colour", opaque(colour)));
        object.take("colour").ifPresent(colour -> own.put("colour", opaque(colour)));
        object.take("shadows").ifPresent(shadows -> own.put("shadows", shadows));
        String name = object.object().name();
        Optional<Node> kind = object.take("kind")
                .or(() -> defined.names().contains(name) ? Optional.of(object.value("kind", name)) : Optional.empty());
        Node light = kind.isPresent() ? named(kind.get(), own) : define(object, own);

        String prop = LOOK + ":" + light.text();
        props.computeIfAbsent(prop, unused -> {
            Node entry = object.mapping(Map.of("look", object.value("look", LOOK)));
            return entry.with("light", light);
        });
        object.put("kind", prop);
    }

    private Node named(Node kind, Map<String, Node> own) {
        defined.indexOf(kind);
        if (!own.isEmpty()) {
            Node figure = own.values().iterator().next();
            throw figure.error(
                    "does not go with the scenario's light " + Wording.quote(kind.text()) + ", which has its own");
        }
        return kind;
    }

    private Node define(DrawnObject object, Map<String, Node> own) {
        if (!own.containsKey("radius")) {
            own.put("radius", object.value("radius", drawnRadius(object)));
        }
        Node definition = object.mapping(own);
        String name = nameOfDefinition.computeIfAbsent(definition.toJson(), unused -> "drawn-" + (lights.size() + 1));
        lights.putIfAbsent(name, definition);
        return object.value("kind", name);
    }

    /** In half cells, so that circles drawn by hand do not each need a kind of their own. */
    private static BigDecimal drawnRadius(DrawnObject object) {
        double extent = object.object().outline().extent();
        if (extent == 0) {
            throw object.error(
                    "a light needs a size, a property \"radius\", or the name of one of the scenario's lights");
        }
        return BigDecimal.valueOf(Math.min(Math.max(1, Math.rint(extent)) / 2, Fixed.toCells(LightKind.MAX_RADIUS)));
    }

    /** The editor writes #AARRGGBB. */
    private static Node opaque(Node colour) {
        return colour.isText() && colour.text().matches("#\\p{XDigit}{8}")
                ? colour.holding("#" + colour.text().substring("#AA".length()))
                : colour;
    }
}
