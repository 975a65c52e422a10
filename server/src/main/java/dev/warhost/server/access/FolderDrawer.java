package dev.warhost.server.access;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A folder of {@code NAME.json} files, which is made when the first is put. One thread at a time may call it. */
public final class FolderDrawer implements Drawer {
    private static final Logger LOG = LoggerFactory.getLogger(FolderDrawer.class);
    private static final String SUFFIX = ".json";

    private final Path folder;

    public FolderDrawer(Path folder) {
        this.folder = folder.toAbsolutePath();
    }

    @Override
    public void put(String name, JsonNode document) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
            syncNames(folder.resolve(".."));
        }
        Path draft = folder.resolve("draft");
        Files.write(draft, JsonMapper.shared().writeValueAsBytes(document), CREATE, TRUNCATE_EXISTING, SYNC);
        Files.move(draft, folder.resolve(name + SUFFIX), StandardCopyOption.ATOMIC_MOVE);
        syncNames(folder);
    }

    @Override
    public void remove(String name) throws IOException {
        Files.deleteIfExists(folder.resolve(name + SUFFIX));
    }

    @Override
    public <T> Contents<T> read(String prefix, Function<JsonNode, T> parser) throws IOException {
        Contents<T> contents = new Contents<>(new ArrayList<>(), new ArrayList<>());
        if (Files.notExists(folder)) {
            return contents;
        }
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, prefix + "*" + SUFFIX)) {
            for (Path file : files) {
                byte[] bytes = Files.readAllBytes(file);
                try {
                    contents.documents().add(parser.apply(JsonMapper.shared().readTree(bytes)));
                } catch (RuntimeException damage) {
                    String name = file.getFileName().toString().replaceFirst("\\.json$", "");
                    Path aside = Files.write(Files.createTempFile(folder, name + "-", ".damaged"), bytes);
                    LOG.warn("{} is damaged, and has been set aside as {}", file, aside.getFileName());
                    contents.damaged().add(name);
                }
            }
        }
        return contents;
    }

    /** Windows cannot open a folder as a file. */
    private static void syncNames(Path folder) throws IOException {
        if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            try (FileChannel channel = FileChannel.open(folder)) {
                channel.force(true);
            }
        }
    }
}
