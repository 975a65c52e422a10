package dev.warhost.server.storage;

import dev.warhost.server.storage.Store.Part;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

class FolderStoreTest extends StoreContract {
    @TempDir
    Path folder;

    private LocalDisk disk;

    @Override
    protected Store open() throws IOException {
        close();
        disk = LocalDisk.open(folder);
        return new FolderStore(disk, new FakeLane(() -> 0));
    }

    @Override
    protected byte[] foundAside(String battle, Part part) throws IOException {
        ByteArrayOutputStream found = new ByteArrayOutputStream();
        String names = battle + "." + part.name().toLowerCase(Locale.ROOT) + "*";
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder.resolve("damaged"), names)) {
            for (Path file : files) {
                found.writeBytes(Files.readAllBytes(file));
            }
        }
        return found.toByteArray();
    }

    @AfterEach
    void close() throws IOException {
        if (disk != null) {
            disk.close();
        }
    }
}
