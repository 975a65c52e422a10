package dev.warhost.server.content;

import static dev.warhost.server.content.Wording.quote;

import dev.warhost.server.content.TiledFormat.Role;
import dev.warhost.sim.rules.Team;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Writes the objects of a Tiled map into a scenario as ordinary entries, which the usual readers then check. As with an
 * included file, the scenario's own definition of a name wins, key by key.
 */
final class DrawnEntries {
    private final Node root;
    private final Vocabulary words;
    private final DrawnLights lights;
    private final Map<Integer, List<Node>> unitsOfTeam = new HashMap<>();
    private final List<Node> props = new ArrayList<>();
    private final List<Node> cellEffects = new ArrayList<>();
    private final List<Node> areas = new ArrayList<>();
    private final Map<String, Node> zones = new LinkedHashMap<>();
    private final Map<String, Node> spawners = new LinkedHashMap<>();
    private final Map<String, Integer> copies = new HashMap<>();
    private final List<String> squaredOff = new ArrayList<>();

    DrawnEntries(Node root, Vocabulary words) {
        this.root = root;
        this.words = words;
        lights = new DrawnLights(words.lights());
    }

    void add(DrawnObject object, Role role) {
        switch (role) {
            case UNIT -> addUnit(object);
            case SPAWNER -> addSpawner(object);
            case PROP -> props.add(placed(object));
            case CELL_EFFECT -> cellEffects.add(spread(object));
            case LIGHT -> {
                lights.turnIntoProp(object);
                props.add(placed(object));
            }
            case ZONE -> addZone(object);
            case AREA -> areas.add(areaOf(object));
            case NOTHING -> {}
        }
    }

    /** With {@code map} in place of its own. */
    Node scenario(Node map) {
        Node scenario = root.with("map", appended(appended(map, "props", props), "cellEffects", cellEffects));
        scenario = underlaid(scenario, "zones", zones);
        scenario = underlaid(scenario, "spawners", spawners);
        scenario = underlaid(scenario, "lights", lights.lights());
        scenario = underlaid(scenario, "props", lights.props());
        Optional<Node> activation = activation();
        if (activation.isPresent()) {
            scenario = scenario.with("activation", appended(activation.get(), "areas", areas));
        }
        List<Node> teams = new ArrayList<>();
        for (Fields team : words.roster().entries()) {
            teams.add(appended(team.node(), "units", unitsOfTeam.getOrDefault(teams.size(), List.of())));
        }
        return scenario.with("teams", root.get("teams").orElseThrow().holding(new Node.Sequence(teams)));
    }

    Stream<String> warnings() {
        Stream.Builder<String> warnings = Stream.builder();
        if (!areas.isEmpty() && activation().isEmpty()) {
            warnings.add("the map has activation areas, but the scenario does not say \"activation: true\"");
        }
        if (!squaredOff.isEmpty()) {
            warnings.add("an area is a rectangle along the grid, so these get the one around them: "
                    + Wording.list(squaredOff));
        }
        return warnings.build();
    }

    private Optional<Node> activation() {
        return root.get("activation")
                .filter(rule -> rule.isMapping() || rule.bool())
                .map(rule -> rule.isMapping() ? rule : rule.holding(new Node.Mapping(Map.of())));
    }

    private void addUnit(DrawnObject object) {
        int team = words.team(object.take("team").or(() -> teamOfLayer(object)).orElseThrow(() -> noTeam(object)));
        unitsOfTeam.computeIfAbsent(team, unused -> new ArrayList<>()).add(placed(object));
    }

    /** Its team, kind and cap may also come from the scenario's spawner of the same name. */
    private void addSpawner(DrawnObject object) {
        if (!object.has("team")) {
            teamOfLayer(object).ifPresent(team -> object.put("team", team.text()));
        }
        String name = object.object().name();
        if (!object.has("kind") && words.kinds().names().contains(name)) {
            object.put("kind", name);
        }
        object.putArea(areaOf(object));
        String family = name.isEmpty() ? "spawner" : name;
        // The editor keeps the name of an object that is copied.
        int copy = copies.merge(family, 1, Integer::sum);
        if (spawners.put(
                        copy == 1 ? family : family + "#" + copy,
                        copy == 1 ? object.entry() : asCopyOf(family, object.entry()))
                != null) {
            throw object.error("its name is also that of a copy of another spawner; choose one without \"#\"");
        }
    }

    /** What the scenario says of a spawner holds for its copies too. */
    private Node asCopyOf(String name, Node drawn) {
        return root.get("spawners")
                .flatMap(own -> own.get(name))
                .filter(Node::isMapping)
                .map(own -> drawn.with(own.over(drawn)))
                .orElse(drawn);
    }

    private void addZone(DrawnObject object) {
        String name = object.object().name();
        if (name.isEmpty()) {
            throw object.error("a zone needs a name");
        }
        if (zones.put(name, areaOf(object)) != null) {
            throw object.error("there is already a zone called " + quote(name));
        }
    }

    private Node placed(DrawnObject object) {
        if (object.has("count")) {
            return spread(object);
        }
        object.requireKind();
        object.putPoint();
        return object.entry();
    }

    private Node spread(DrawnObject object) {
        object.requireKind();
        object.putArea(areaOf(object));
        return object.entry();
    }

    private Node areaOf(DrawnObject object) {
        if (!object.object().outline().isBox()) {
            squaredOff.add(object.title());
        }
        return object.area();
    }

    /** The team that its layer is named after, or else the nearest of the groups around that. */
    private Optional<Node> teamOfLayer(DrawnObject object) {
        return object.layer().names().stream()
                .flatMap(layer -> teamNames().stream().filter(layer::equalsIgnoreCase))
                .reduce((outer, inner) -> inner)
                .map(team -> object.value("team", team));
    }

    private ContentException noTeam(DrawnObject object) {
        return object.error(
                "needs a property \"team\", or a layer named after its team: one of " + Wording.list(teamNames())
                        + ". It is on " + quote(object.layer().path())
                        + ". To leave such objects out, give their class \"as: nothing\" in map.objects");
    }

    private List<String> teamNames() {
        return words.roster().teams().stream().map(Team::name).toList();
    }

    private static Node appended(Node mapping, String key, List<Node> more) {
        if (more.isEmpty()) {
            return mapping;
        }
        Node list = mapping.get(key).orElseGet(() -> mapping.holding(new Node.Sequence(List.of())));
        List<Node> all = new ArrayList<>(list.items(Integer.MAX_VALUE));
        all.addAll(more);
        return mapping.with(key, list.holding(new Node.Sequence(all)));
    }

    /** The scenario's own definitions stay first, so that drawing on the map does not renumber them. */
    private static Node underlaid(Node scenario, String key, Map<String, Node> drawn) {
        if (drawn.isEmpty()) {
            return scenario;
        }
        Node base = drawn.values().iterator().next().holding(new Node.Mapping(drawn));
        return scenario.with(
                key,
                scenario.get(key)
                        .map(own -> own.isMapping() ? own.with(own.over(base)) : own)
                        .orElse(base));
    }
}
