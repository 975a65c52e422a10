package dev.warhost.server.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.warhost.server.cluster.ClusterSettings.Endpoint;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EndpointTest {
    @ParameterizedTest
    @CsvSource({
        "10.0.0.5:7355, 10.0.0.5, 7355",
        "' Node-1.Example:1 ', node-1.example, 1",
        "[FE80::1]:65535, [fe80::1], 65535"
    })
    void itIsKeptInLowerCaseAndReadsItsOwnText(String text, String host, int port) {
        Endpoint endpoint = Endpoint.parse(text);

        assertThat(endpoint).isEqualTo(new Endpoint(host, port));
        assertThat(Endpoint.parse(endpoint.toString())).isEqualTo(endpoint);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "node",
                "node:",
                ":7355",
                "node:0",
                "node:65536",
                "node:99999999999",
                "::1:7355",
                "a@node:1",
                "http://node:1",
                "no de:1"
            })
    void aFaultyOneIsQuotedWithExamples(String text) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Endpoint.parse(text))
                .withMessageStartingWith("'" + text + "' is not HOST:PORT, such as");
    }
}
