package dev.warhost.server.content;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.databind.json.JsonMapper;

/**
 * All the text that a scenario was read from, so that it can be read again when its files have changed or gone.
 *
 * @param json the scenario, with its includes merged in and a Tiled map written out
 * @param files the text of each file that it still names, by that name
 */
public record ScenarioSource(String json, Map<String, String> files) {
    /** Includes and a map's objects add to a scenario's own values. */
    private static final int MAX_VALUES = 8 * Document.MAX_VALUES;

    public ScenarioSource {
        files = Collections.unmodifiableMap(new TreeMap<>(files));
    }

    Node root() {
        return Document.parse(new TextFile("the recorded scenario", json), false, MAX_VALUES);
    }

    TextFile open(Node name) {
        String text = files.get(name.text());
        if (text == null) {
            throw name.error("the recording does not hold " + Wording.quote(name.text()));
        }
        return new TextFile(name.text(), text);
    }

    /** Keeps each file that is opened through it. */
    static final class Copier implements Locator {
        private final Node root;
        private final Locator origin;
        private final Map<String, String> files = new TreeMap<>();

        Copier(Node root, Locator origin) {
            this.root = root;
            this.origin = origin;
        }

        @Override
        public TextFile open(Node name) {
            TextFile file = origin.open(name);
            files.put(name.text(), file.text());
            return file;
        }

        ScenarioSource copy() {
            return new ScenarioSource(JsonMapper.shared().writeValueAsString(root.toTree()), files);
        }
    }
}
