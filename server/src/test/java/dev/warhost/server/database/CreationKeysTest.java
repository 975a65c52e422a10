package dev.warhost.server.database;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.server.storage.Store.Part;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("postgres")
class CreationKeysTest {
    @RegisterExtension
    static final Postgres POSTGRES = new Postgres();

    private static final Lot HERE = new Lot("0000010");
    private static final Lot THERE = new Lot("0000020");
    private static final String FIRST = HERE.battle(1);
    private static final String SECOND = THERE.battle(1);

    private final CreationKeys keys = new CreationKeys(POSTGRES.database());
    private Node node;

    @BeforeEach
    void tieOne() throws IOException {
        node = Node.holding(POSTGRES.database(), HERE, THERE);
        assertThat(keys.tie("key", FIRST, List.of(HERE))).isEqualTo(FIRST);
    }

    @Test
    void anotherNodeLearnsWhereAKeyWent() throws IOException {
        assertThat(keys.tie("key", SECOND, List.of(THERE))).isEqualTo(FIRST);
        assertThat(keys.tie("key", SECOND, List.of())).isEqualTo(FIRST);
        assertThat(keys.tie("KEY", SECOND, List.of(THERE))).isEqualTo(SECOND);
    }

    @Test
    void theNodeOfItsLotMayTieItAnew() throws IOException {
        assertThat(keys.tie("key", SECOND, List.of(HERE, THERE))).isEqualTo(SECOND);
        assertThat(keys.tie("key", FIRST, List.of(HERE))).isEqualTo(SECOND);
    }

    @Test
    void anybodyMayOnceItsLotIsDissolved() throws IOException {
        node.claims.release(HERE);
        node.register.tidy(Set.of(node.number()));

        assertThat(keys.tie("key", SECOND, List.of(THERE))).isEqualTo(SECOND);
    }

    @Test
    void onlyItsOwnBattleUntiesIt() throws IOException {
        keys.untie("key", SECOND);
        assertThat(keys.tie("key", SECOND, List.of(THERE))).isEqualTo(FIRST);

        keys.untie("key", FIRST);
        assertThat(keys.tie("key", SECOND, List.of(THERE))).isEqualTo(SECOND);
    }

    @Test
    void aKeyIsForgottenADayAfterItsLastUseIfItsBattleIsGone() throws IOException {
        keys.tie("running", HERE.battle(2), List.of());
        node.store.replace(HERE.battle(2), Part.PLAN, new byte[1]);
        keys.tie("finished", HERE.battle(3), List.of());
        node.store.replace(HERE.battle(3), Part.OUTCOME, new byte[1]);
        keys.tie("repeated", HERE.battle(4), List.of());
        node.store.replace(FIRST, Part.RECORDING, new byte[1]);
        POSTGRES.run("update creation_keys set used = now() - interval '25 hours'");
        keys.tie("repeated", SECOND, List.of());

        keys.forgetOld();

        assertThat(POSTGRES.column("select key from creation_keys"))
                .containsExactlyInAnyOrder("running", "finished", "repeated");
    }
}
