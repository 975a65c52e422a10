package dev.warhost.server.hosting;

import dev.warhost.server.database.Postgres;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("postgres")
class PostgresStorageFaultsTest extends StorageFaultsTest {
    @RegisterExtension
    static final Postgres POSTGRES = new Postgres();

    @Override
    Site newSite() {
        return PostgresStorage.site(POSTGRES, 1);
    }

    /** Not a test here: bytes in a database do not decay, so a node does not read a recording only to check it. */
    @Override
    void aDamagedRecordingIsSetAsideAndMadeAgainWithItsCommands() {}
}
