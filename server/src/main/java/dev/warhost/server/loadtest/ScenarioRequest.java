package dev.warhost.server.loadtest;

import dev.warhost.server.content.Library;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import tools.jackson.databind.json.JsonMapper;

/** The JSON that creates a battle. A server reads only its content folder, so what a file refers to goes inline. */
final class ScenarioRequest {
    private ScenarioRequest() {}

    static byte[] of(String fileOrName) {
        Path file = Path.of(fileOrName);
        return Files.isRegularFile(file)
                ? new Library(null).selfContained(file)
                : JsonMapper.shared().writeValueAsBytes(Map.of("scenario", fileOrName));
    }
}
