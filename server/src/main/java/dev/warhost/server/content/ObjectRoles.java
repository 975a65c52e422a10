package dev.warhost.server.content;

import static dev.warhost.server.tiled.CustomProperties.fold;

import dev.warhost.server.content.TiledFormat.Role;
import dev.warhost.server.tiled.Layer;
import dev.warhost.server.tiled.MapObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Reads a map's {@code objects}: what the objects of each class in a Tiled map become. */
final class ObjectRoles {
    /** Of one object, for the list of those that are ignored. */
    private static final int MAX_PROPERTIES_LISTED = 32;

    /** {@code defaults} are for the keys that an object has no property for. */
    record Casting(Role role, Map<String, Node> defaults) {}

    private final Map<String, Casting> byClass = new HashMap<>();
    private final List<String> ownClasses = new ArrayList<>();

    ObjectRoles(Fields map) {
        for (Role role : Role.values()) {
            byClass.put(fold(Fields.keyOf(role)), new Casting(role, Map.of()));
        }
        map.optional("objects")
                .map(objects -> objects.named(TiledFormat.MAX_RULES))
                .orElse(Map.of())
                .forEach((name, node) -> {
                    byClass.put(fold(name), casting(node.fields(TiledFormat.ObjectEntry.class)));
                    ownClasses.add(name);
                });
    }

    /** The entry that a role makes, if it has keys for an object's properties to fill. */
    static Optional<Class<? extends Record>> format(Role role) {
        return Optional.ofNullable(
                switch (role) {
                    case UNIT -> ScenarioFormat.UnitEntry.class;
                    case SPAWNER -> HordeFormat.SpawnerEntry.class;
                    case PROP -> BattlefieldFormat.PlacedProp.class;
                    case CELL_EFFECT -> BattlefieldFormat.PlacedCells.class;
                    case LIGHT -> TiledFormat.DrawnLight.class;
                    case ZONE, AREA, NOTHING -> null;
                });
    }

    /** The object itself gives the place, and a unit names the team whose list it joins. */
    static List<String> keys(Role role) {
        Stream<String> own = format(role).stream()
                .flatMap(format -> Node.keysOf(format).stream())
                .filter(key -> !key.equals("at") && !key.equals("area"));
        return Stream.concat(own, role == Role.UNIT ? Stream.of("team") : Stream.empty())
                .toList();
    }

    /** Empty for an object that is left to the rules for the ground. */
    Optional<Casting> of(Layer layer, MapObject object) {
        return Optional.ofNullable(byClass.get(fold(classOf(layer, object))))
                .filter(casting -> casting.role() != Role.NOTHING);
    }

    List<MapFindings.ObjectClass> census(List<Layer> layers) {
        Map<String, Integer> counts = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        Map<String, Set<String>> properties = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (Layer layer : layers) {
            for (MapObject object : layer.objects()) {
                String name = classOf(layer, object);
                counts.merge(name, 1, Integer::sum);
                object.properties()
                        .over(layer.properties())
                        .names()
                        .limit(MAX_PROPERTIES_LISTED)
                        .forEach(properties.computeIfAbsent(name, unused -> new TreeSet<>())::add);
            }
        }
        List<MapFindings.ObjectClass> census = new ArrayList<>();
        properties.forEach((name, found) -> {
            Casting casting = byClass.get(fold(name));
            Role role = casting == null ? Role.NOTHING : casting.role();
            keys(role).forEach(key -> found.remove(fold(key)));
            census.add(new MapFindings.ObjectClass(
                    name,
                    counts.getOrDefault(name, 0),
                    Node.wordOf(role),
                    role == Role.NOTHING ? List.of() : List.copyOf(found)));
        });
        return census;
    }

    Stream<String> warnings(List<MapFindings.ObjectClass> census) {
        return ownClasses.stream()
                .filter(name ->
                        census.stream().noneMatch(found -> fold(found.name()).equals(fold(name))))
                .map(name -> "no object has the class " + Wording.quote(name));
    }

    private static String classOf(Layer layer, MapObject object) {
        return object.className().isEmpty() ? layer.className() : object.className();
    }

    private static Casting casting(Fields entry) {
        Role role = entry.required("as").choice(Role.class, "use for an object");
        Map<String, Node> defaults = entry.optional("with")
                .map(with -> with.named(TiledFormat.MAX_RULES))
                .orElse(Map.of());
        List<String> keys = keys(role);
        defaults.forEach((key, node) -> {
            if (!keys.contains(key)) {
                throw node.error(Wording.unknown("key", key, keys));
            }
        });
        return new Casting(role, defaults);
    }
}
