package dev.warhost.server.hosting;

import dev.warhost.server.storage.FolderStore;
import dev.warhost.server.storage.Lane;
import dev.warhost.server.storage.MemoryDisk;
import dev.warhost.server.storage.Store;
import java.io.IOException;
import java.time.InstantSource;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** A data folder on a disk in memory. */
final class FolderStorage implements Storage {
    final MemoryDisk disk;

    private final Random ids;

    FolderStorage(InstantSource wall, long seed) {
        disk = new MemoryDisk(wall, new Random(seed));
        ids = new Random(seed);
    }

    @Override
    public Store open(Lane background) throws IOException {
        return new FolderStore(disk, background);
    }

    @Override
    public String prefix() {
        return "";
    }

    @Override
    public String newId() {
        return HexFormat.of().toHexDigits(ids.nextLong());
    }

    @Override
    public boolean sweeps() {
        return true;
    }

    @Override
    public void failWhen(BooleanSupplier fails) {
        disk.fails = fails;
    }

    @Override
    public String trouble() {
        return "the data folder cannot be written: No space left on device";
    }

    @Override
    public void stopAfter(long changes) {
        disk.stopAfter(changes);
    }

    @Override
    public boolean hasStopped() {
        return disk.hasStopped();
    }

    @Override
    public void cutPower() {
        disk.cutPower();
    }

    @Override
    public List<String> names() {
        return Stream.of("battles", "recordings")
                .flatMap(folder -> disk.names(folder).stream())
                .sorted()
                .toList();
    }

    @Override
    public List<String> damaged() {
        return disk.names("damaged");
    }

    @Override
    public byte[] bytes(String name) {
        return disk.bytes(file(name));
    }

    @Override
    public byte[] damagedBytes(String name) {
        return disk.bytes("damaged/" + name);
    }

    @Override
    public void put(String name, byte[] bytes) {
        disk.put(file(name), bytes);
    }

    @Override
    public void delete(String name) throws IOException {
        disk.delete(file(name));
    }

    private static String file(String name) {
        return (name.endsWith(".recording") ? "recordings/" : "battles/") + name;
    }
}
