package dev.warhost.server.cluster;

import static dev.warhost.server.cluster.Parcels.MAX_BYTES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.server.cluster.Message.Parcel;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ParcelsTest {
    private final Parcels parcels = new Parcels();
    private final byte[] large = noise(2 * MAX_BYTES + 1);
    private final List<Parcel> three = Parcels.cut(1, false, large);

    @ParameterizedTest
    @CsvSource({"0, 0, 1", "0, 1, 1", "1, 0, 1", "1, 1, 2", "3, 0, 3"})
    void theWholeComesWithTheLastParcel(int fullParcels, int moreBytes, int count) {
        byte[] bytes = noise(fullParcels * MAX_BYTES + moreBytes);
        List<Parcel> cut = Parcels.cut(1, true, bytes);

        assertThat(cut).hasSize(count);
        cut.subList(0, count - 1)
                .forEach(parcel -> assertThat(parcels.add(parcel)).isNull());
        assertThat(parcels.add(cut.get(count - 1))).isEqualTo(bytes);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void aLostParcelLosesItsOwnCallAndNotTheNext(int lost) {
        IntStream.range(0, 3)
                .filter(index -> index != lost)
                .forEach(index -> assertThat(parcels.add(three.get(index))).isNull());

        assertThat(parcels.add(Parcels.cut(2, false, noise(5)).get(0))).isEqualTo(noise(5));
    }

    @ParameterizedTest
    @CsvSource({"2, false", "1, true"})
    void theStartOfOneIsNeverJoinedToTheEndOfAnother(long call, boolean answer) {
        List<Parcel> another = Parcels.cut(call, answer, large);

        assertThat(Stream.of(three.get(0), another.get(1), another.get(2)).map(parcels::add))
                .containsOnlyNulls();
    }

    @Test
    void theLargestFitsAMessageOfPekkos() {
        assertThat(new MessageSerializer().toBinary(three.get(0)).length).isLessThan(250 << 10);
    }

    private static byte[] noise(int length) {
        byte[] bytes = new byte[length];
        new Random(length).nextBytes(bytes);
        return bytes;
    }
}
