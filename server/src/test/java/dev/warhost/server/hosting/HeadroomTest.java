package dev.warhost.server.hosting;

import static dev.warhost.server.hosting.RecoveryTest.FIELD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.fail;

import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.server.content.Library;
import dev.warhost.server.limits.BattleRefusedException;
import dev.warhost.server.limits.Limit;
import dev.warhost.server.limits.LimitSettings;
import dev.warhost.server.limits.Limiter;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Battles that are refused, and a server that is overloaded or stuck. */
class HeadroomTest {
    @Test
    void aBattleThatIsTooLargeIsRefusedForGood() {
        Table table =
                new Table(LimitSettings.DEFAULTS.with(Limit.MAP_CELLS, 2048).with(Limit.UNITS, 200), FIELD);

        assertRefused(table, FIELD.replace("height: 32", "height: 33"), Limit.MAP_CELLS, false);
        assertRefused(table, FIELD.replace("count: 20", "count: 200"), Limit.UNITS, false);
    }

    @Test
    void oneThatWouldExhaustTheHeapIsRefusedBeforeItIsBuilt() {
        SimpleMeterRegistry registry = new SimpleMeterRegistry();
        Capacity capacity =
                new Capacity(new Limiter(LimitSettings.DEFAULTS, registry), 512 << 20, Stream::empty, registry);
        String huge = FIELD.replace("width: 64, height: 32", "width: 2048, height: 2048")
                .replace("count: 20, area: [30, 2, 30, 28]", "count: 240000, area: [0, 0, 2048, 2048]");

        assertThatThrownBy(() -> capacity.admit(new Library(null).fromText(huge, "{}"), () -> fail("it was built")))
                .isInstanceOf(BattleRefusedException.class)
                .hasMessageContainingAll("the server has 307 MiB", "--max-heap-percent");
    }

    @Test
    void aFullServerTakesABattleAgainOnceOneHasEnded() {
        Table table = new Table(LimitSettings.DEFAULTS.with(Limit.BATTLES, 1), FIELD);
        assertRefused(table, FIELD, Limit.BATTLES, true);

        table.battle.end();

        assertThat(table.ticks(2).add(FIELD).isLive()).isTrue();
    }

    @Test
    void underOverloadClientsLearnTheFactorAndNewBattlesWaitForHeadroom() {
        Table table = new Table(FIELD);
        Bot spectator = table.join(null);
        spectator.link.onDeliver = () -> table.nowNs += Duration.ofMillis(100).toNanos();

        table.ticks(80);
        assertThat(spectator.picture.pace()).isBetween(0.45, 0.55);
        assertRefused(table, FIELD, Limit.LOAD_PERCENT, true);

        spectator.link.onDeliver = () -> {};
        table.ticks(80);
        assertThat(spectator.last(ServerMessage.Pace.class).factor()).isOne();
        assertThat(table.add(FIELD).isLive()).isTrue();
    }

    @Test
    void aTickThatDoesNotEndIsTroubleForAsLongAsItLasts() {
        Table table = new Table(FIELD);
        List<Optional<String>> seen = new ArrayList<>();
        table.join(null).link.onDeliver = () -> {
            for (int seconds : List.of(9, 2)) {
                table.nowNs += Duration.ofSeconds(seconds).toNanos();
                seen.add(table.host.trouble());
            }
        };

        table.ticks(1);

        assertThat(seen.get(0)).isEmpty();
        assertThat(seen.get(1)).get().asString().contains("stuck in one tick for over 10 seconds");
        assertThat(table.host.trouble()).isEmpty();
    }

    private static void assertRefused(Table table, String scenario, Limit limit, boolean temporary) {
        assertThatThrownBy(() -> table.add(scenario))
                .hasMessageContaining(limit.option())
                .isInstanceOfSatisfying(
                        BattleRefusedException.class,
                        refusal -> assertThat(refusal.isTemporary()).isEqualTo(temporary));
        assertThat(table.count("warhost.limit.hits", "limit", limit.label())).isOne();
    }
}
