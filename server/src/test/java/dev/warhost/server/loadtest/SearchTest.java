package dev.warhost.server.loadtest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.warhost.protocol.message.Encoding;
import dev.warhost.server.loadtest.Search.Dimension;
import dev.warhost.server.loadtest.Search.Findings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SearchTest {
    private static final Load START =
            new Load("any", new Load.Size(2, 10), new Load.Clients(false, 1, 0, Encoding.BINARY, 64, 36), 0, 1);

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 7, 10, 11, 333, 4_700})
    void findsTheLargestLoadToWithinATenth(int capacity) throws Exception {
        Findings findings =
                new Search(START, Dimension.CLIENTS, load -> held(load.size().clientsEach() <= capacity)).run();

        assertThat(findings.largest()).isBetween((int) Math.ceil(capacity / 1.1), capacity);
        assertThat(findings.trials()).hasSizeLessThan(15);
        assertThat(findings.atLimit()).isFalse();
    }

    @Test
    void saysWhenItRanOutOfClients() throws Exception {
        Findings findings = new Search(START, Dimension.BATTLES, load -> held(true)).run();

        assertThat(findings.describe()).startsWith("The server holds at least 1000 battles");
    }

    @Test
    void aRefusalIsALoadThatIsNotHeld() throws Exception {
        Findings findings = new Search(START, Dimension.BATTLES, load -> refusingBeyond(5, load)).run();

        assertThat(findings.largest()).isEqualTo(5);
        assertThat(findings.describe()).contains("6  fails  no headroom");
    }

    @Test
    void aRefusalOfTheFirstLoadIsAFailure() {
        assertThatThrownBy(new Search(START, Dimension.BATTLES, load -> refusingBeyond(1, load))::run)
                .hasMessage("no headroom");
    }

    private static LoadReport refusingBeyond(int battles, Load load) throws LoadtestException {
        if (load.size().battles() > battles) {
            throw new LoadtestException("no headroom");
        }
        return held(true);
    }

    private static LoadReport held(boolean holds) {
        return LoadtestTest.report(holds ? 20 : 15, 1, 1, 0);
    }
}
