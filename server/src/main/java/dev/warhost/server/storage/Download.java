package dev.warhost.server.storage;

import java.io.DataInputStream;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;

/** The bytes that a recording had when it was asked for, to be read a slice at a time. No method blocks. */
public final class Download {
    private final Store store;
    private final Lane lane;
    private final String battle;
    private final long bytes;

    Download(Store store, Lane lane, String battle, long bytes) {
        this.store = store;
        this.lane = lane;
        this.battle = battle;
        this.bytes = bytes;
    }

    public long bytes() {
        return bytes;
    }

    /** It fails if the recording has been deleted meanwhile. */
    public CompletableFuture<byte[]> sliceAt(long offset) {
        int length = (int) Math.min(Store.SLICE_BYTES, bytes - offset);
        return on(lane, () -> {
            try (DataInputStream in = new DataInputStream(store.read(battle, Store.Part.RECORDING, offset))) {
                byte[] slice = new byte[length];
                in.readFully(slice);
                return slice;
            }
        });
    }

    static <T> CompletableFuture<T> on(Lane lane, Callable<T> reading) {
        CompletableFuture<T> result = new CompletableFuture<>();
        lane.run(() -> {
            try {
                result.complete(reading.call());
            } catch (Exception failure) {
                result.completeExceptionally(failure);
            }
        });
        return result;
    }
}
