package dev.warhost.server.hosting;

import dev.warhost.server.database.Postgres;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("postgres")
class PostgresWholeServerTest extends WholeServerTest {
    @RegisterExtension
    static final Postgres POSTGRES = new Postgres();

    static IntStream seeds() {
        return seeds(1);
    }

    @Override
    Site newSite(int seed) {
        return PostgresStorage.site(POSTGRES, seed);
    }
}
