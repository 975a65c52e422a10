package dev.warhost.server.cluster;

import dev.warhost.server.cluster.Message.Parcel;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Cuts bytes into {@link Parcel}s, and puts together those that come from one node. One thread at a time may call it. */
final class Parcels {
    /** In base 64 it is well within Pekko's 256 KiB. */
    static final int MAX_BYTES = 128 << 10;

    private final ByteArrayOutputStream received = new ByteArrayOutputStream(0);
    private @Nullable Parcel first;

    /** They must be sent in a row, with no other parcel between them. */
    static List<Parcel> cut(long call, boolean answer, byte[] bytes) {
        return IntStream.iterate(0, offset -> offset == 0 || offset < bytes.length, offset -> offset + MAX_BYTES)
                .mapToObj(offset -> new Parcel(
                        call,
                        answer,
                        offset,
                        bytes.length,
                        Arrays.copyOfRange(bytes, offset, Math.min(bytes.length, offset + MAX_BYTES))))
                .toList();
    }

    /** Returns the whole with its last parcel, unless one has been lost on the way. */
    byte @Nullable [] add(Parcel parcel) {
        if (parcel.offset() == 0) {
            first = parcel;
            received.reset();
        }
        if (first == null
                || first.call() != parcel.call()
                || first.answer() != parcel.answer()
                || parcel.offset() != received.size()) {
            return null;
        }
        received.writeBytes(parcel.bytes());
        return received.size() == parcel.total() ? received.toByteArray() : null;
    }
}
