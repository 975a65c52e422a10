package dev.warhost.server.database;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MigrationsTest {
    /** A database that has run a migration refuses to open once its text differs. Add another in place of editing it. */
    @ParameterizedTest
    @CsvSource("V1__battles.sql, 850b4b06b814b1bd6ba94374a4341ebf6b316a1024d8377f8dc1cccbd54d970d")
    void aReleasedMigrationNeverChanges(String name, String sha256) throws Exception {
        try (InputStream in = Database.class.getResourceAsStream("/migrations/" + name)) {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(in.readAllBytes());
            assertThat(HexFormat.of().formatHex(digest)).isEqualTo(sha256);
        }
    }
}
