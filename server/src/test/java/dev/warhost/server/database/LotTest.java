package dev.warhost.server.database;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LotTest {
    @ParameterizedTest
    @CsvSource({"1, 0000010, 000001f", "171, 0000ab0, 0000abf", "16777215, ffffff0, fffffff"})
    void aNodeOpensSixteenThatBearItsNumber(int node, String first, String last) {
        assertThat(Lot.openedBy(node))
                .hasSize(16)
                .doesNotHaveDuplicates()
                .startsWith(new Lot(first))
                .endsWith(new Lot(last))
                .allMatch(lot -> lot.opener() == node);
    }

    @ParameterizedTest
    @CsvSource({"0, 0000ab3000000000", "255, 0000ab30000000ff", "-1, 0000ab3fffffffff", "68719476737, 0000ab3000000001"
    })
    void aBattleAndItsDocumentsLeadBackToTheirLot(long serial, String battle) {
        Lot lot = new Lot("0000ab3");

        assertThat(lot.battle(serial)).isEqualTo(battle);
        assertThat(Lot.find(battle)).contains(lot);
        assertThat(Lot.of(battle + "-turn-3")).isEqualTo(lot);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "0000ab3", "0000AB3000000001", "0000ab300000000g", "0000ab30000000011", "0000ab3000000001\n"
            })
    void whatIsNoIdHasNoLot(String text) {
        assertThat(Lot.find(text)).isEmpty();
    }
}
