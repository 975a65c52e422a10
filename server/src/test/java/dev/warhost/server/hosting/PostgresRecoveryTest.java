package dev.warhost.server.hosting;

import dev.warhost.server.database.Postgres;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("postgres")
class PostgresRecoveryTest extends RecoveryTest {
    @RegisterExtension
    static final Postgres POSTGRES = new Postgres();

    @Override
    Site newSite() {
        return PostgresStorage.site(POSTGRES, 1);
    }
}
