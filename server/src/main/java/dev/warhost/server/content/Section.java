package dev.warhost.server.content;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** One of a scenario's mappings from names to definitions. The rules refer to a definition by its position in it. */
final class Section {
    /** Written in place of a name, it takes away what an included file gave. */
    static final String NO_NAME = "none";

    private static final int NONE = -1;

    private final String key;
    private final String what;
    private final Map<String, Node> entries;
    private final List<String> names;

    /** {@code what} is one entry, as a refusal calls it. */
    Section(Fields parent, String key, String what, int max) {
        this.key = key;
        this.what = what;
        entries = parent.optional(key).map(section -> section.named(max)).orElse(Map.of());
        names = List.copyOf(entries.keySet());
    }

    /** For definitions that {@link #indexOrNone} looks up. */
    Section withoutNone() {
        Node entry = entries.get(NO_NAME);
        if (entry != null) {
            throw entry.error("\"none\" stands for no " + what + "; choose another name");
        }
        return this;
    }

    List<String> names() {
        return names;
    }

    <T> List<T> read(BiFunction<String, Node, T> reader) {
        return entries.entrySet().stream()
                .map(entry -> reader.apply(entry.getKey(), entry.getValue()))
                .toList();
    }

    int indexOf(Node name) {
        if (name.isList() || name.isMapping()) {
            throw name.expected("the name of one " + what + ", as defined under \"" + key + "\"");
        }
        if (!entries.containsKey(name.text()) && Bundle.isStandard(key, name.text())) {
            throw name.error("unknown " + what + " " + Wording.quote(name.text())
                    + "; define it, or add \"include: standard\" for the bundled one");
        }
        return name.indexIn(names, what);
    }

    /** -1 if the key is left out, or says {@code none}. */
    int indexOrNone(Fields fields, String key) {
        return fields.optional(key)
                .filter(name -> !name.isText() || !name.text().equals(NO_NAME))
                .map(this::indexOf)
                .orElse(NONE);
    }

    List<Integer> indexesOf(List<Node> listed) {
        List<Integer> indexes = new ArrayList<>();
        for (Node name : listed) {
            int index = indexOf(name);
            if (indexes.contains(index)) {
                throw name.error("the " + what + " " + Wording.quote(name.text()) + " is listed twice");
            }
            indexes.add(index);
        }
        return indexes;
    }

    List<Integer> indexesOf(Fields fields, String key) {
        return indexesOf(fields.items(key, names.size() + 1));
    }
}
