package dev.warhost.server.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.server.database.Lot;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class ListingTest {
    private static final Lot A = new Lot("0000010");
    private static final Lot B = new Lot("0000020");

    @Test
    void sharesAreMergedOldestFirstAndAMovingLotsBattlesComeOnce() {
        Listing one = share(List.of(A), item(A, 30), item(A, 10));
        Listing two = share(List.of(A, B), item(B, 20), item(A, 30));

        assertThat(merged(one, two)).contains("{\"battles\":[{\"at\":10},{\"at\":20},{\"at\":30}]}");
    }

    @Test
    void thereIsNoListWhileALotIsInNoShare() {
        assertThat(merged(share(List.of(A), item(A, 1)))).isEmpty();
        assertThat(merged(share(List.of(A)), share(List.of(B)))).contains("{\"battles\":[]}");
    }

    @Test
    void aGamesOwnNumbersComeThroughUnchanged() {
        String json = "{\"gold\":1.10,\"seed\":123456789012345678901234567890,\"far\":1e999}";

        assertThat(merged(share(List.of(A, B), new Listing.Item(A.battle(1), 0, json))))
                .contains("{\"battles\":[" + json + "]}");
    }

    private static Optional<String> merged(Listing... shares) {
        return Listing.merge(List.of(shares), Set.of(A, B)).map(JsonMapper.shared()::writeValueAsString);
    }

    private static Listing share(List<Lot> lots, Listing.Item... items) {
        return new Listing(lots.stream().map(Lot::id).toList(), List.of(items));
    }

    private static Listing.Item item(Lot lot, long createdAt) {
        return new Listing.Item(lot.battle(createdAt), createdAt, "{\"at\":" + createdAt + "}");
    }
}
