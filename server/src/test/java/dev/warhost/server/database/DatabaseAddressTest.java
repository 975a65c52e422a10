package dev.warhost.server.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DatabaseAddressTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = ' ',
            value = {
                "jdbc:postgresql://db/battles db/battles",
                "jdbc:postgresql://[::1]:5433/battles?user=ann&password=sesame [::1]:5433/battles",
                "jdbc:postgresql://one:5432,two:5432/battles?targetServerType=primary one:5432,two:5432/battles"
            })
    void itShowsOnlyTheHostsAndTheName(String url, String shown) {
        assertThat(new DatabaseAddress(url, "sesame")).hasToString(shown);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "postgres://ann:sesame@db/battles",
                "jdbc:postgresql://ann:sesame@db/battles",
                "jdbc:mysql://db/battles?password=sesame",
                "jdbc:postgresql://db?password=sesame",
                "jdbc:postgresql://db:port/battles?password=sesame",
                "jdbc:postgresql://db/battles&password=sesame",
                "jdbc:postgresql://db/battles;password=sesame",
                "jdbc:postgresql://db;password=sesame/battles"
            })
    void aFaultyOneIsRefusedAndNotRepeated(String url) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new DatabaseAddress(url, null))
                .withMessage("expected an address like jdbc:postgresql://HOST:5432/DATABASE?user=NAME");
    }
}
