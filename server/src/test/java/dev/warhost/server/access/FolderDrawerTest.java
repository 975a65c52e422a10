package dev.warhost.server.access;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

class FolderDrawerTest extends DrawerContract {
    @TempDir
    Path data;

    @Override
    protected Drawer open(String drawer) {
        return new FolderDrawer(data.resolve(drawer));
    }

    @Override
    protected void overwrite(String drawer, String name, byte[] bytes) throws IOException {
        Files.write(data.resolve(drawer).resolve(name + ".json"), bytes);
    }

    @Override
    protected byte[] foundAside(String drawer, String name) throws IOException {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(data.resolve(drawer), name + "-*.damaged")) {
            return Files.readAllBytes(files.iterator().next());
        }
    }
}
