package dev.warhost.server.access;

import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** Small JSON documents that outlive the process, each written whole or not at all. A name begins with the id of a battle. Every method may block. */
public interface Drawer {
    /** For a server without a data folder. */
    Drawer NONE = new Drawer() {
        @Override
        public void put(String name, JsonNode document) {}

        @Override
        public void remove(String name) {}

        @Override
        public <T> Contents<T> read(String prefix, Function<JsonNode, T> parser) {
            return new Contents<>(List.of(), List.of());
        }
    };

    /** The damaged ones go by name. */
    record Contents<T>(List<T> documents, List<String> damaged) {}

    /** Returns once the document would survive a power cut. */
    void put(String name, JsonNode document) throws IOException;

    void remove(String name) throws IOException;

    /** Those whose names begin so. One that is not JSON, or at which the parser throws, is damaged: a copy is set aside. */
    <T> Contents<T> read(String prefix, Function<JsonNode, T> parser) throws IOException;
}
