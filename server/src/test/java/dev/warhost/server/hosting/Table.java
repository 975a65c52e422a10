package dev.warhost.server.hosting;

import dev.warhost.api.Plugin;
import dev.warhost.protocol.message.ClientMessage;
import dev.warhost.protocol.message.Encoding;
import dev.warhost.server.content.Library;
import dev.warhost.server.limits.LimitSettings;
import dev.warhost.server.limits.Limiter;
import dev.warhost.server.plugins.Plugins;
import dev.warhost.server.recording.Input;
import dev.warhost.sim.units.Units;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;

/** One battle on a real host, with a fake clock and no thread or socket. */
final class Table {
    static final Duration TICK = Duration.ofMillis(50);

    final SimpleMeterRegistry registry = new SimpleMeterRegistry();
    final TickLoop loop = new TickLoop(() -> this.nowNs, () -> {});
    final List<Entry> journal = new ArrayList<>();
    final BattleHost host;
    final HostedBattle battle;
    final List<Bot> bots = new ArrayList<>();
    long nowNs;

    record Entry(int tick, Input input) {}

    Table(String yaml, Plugin... plugins) {
        this(LimitSettings.DEFAULTS, yaml, plugins);
    }

    Table(LimitSettings limits, String yaml, Plugin... plugins) {
        host = new BattleHost(
                List.of(loop),
                () -> nowNs,
                new Limiter(limits, registry),
                registry,
                (id, played, input) -> journal.add(new Entry(played.tick(), input)),
                null,
                BattleListener.NOBODY,
                () -> {});
        battle = add(yaml, plugins);
    }

    HostedBattle add(String yaml, Plugin... plugins) {
        return (HostedBattle) host.create(
                new Library(null, Plugins.of(plugins)).fromRequest(yaml.getBytes(StandardCharsets.UTF_8), true));
    }

    Bot join(String seat) {
        return join(seat, Encoding.JSON, null, false, 0);
    }

    Bot join(String seat, Encoding encoding, ClientMessage.Camera camera, boolean full, int window) {
        Bot bot = new Bot(battle, seat, new ClientMessage.Hello("ticket", encoding, camera, full, window, null, false));
        bots.add(bot);
        return bot;
    }

    Bot joinAs(String clientId, boolean reconnect) {
        Bot bot = new Bot(
                battle, "red", new ClientMessage.Hello("ticket", Encoding.JSON, null, false, 0, clientId, reconnect));
        bots.add(bot);
        return bot;
    }

    /** Lets that many periods pass. Every bot reads after each. */
    Table ticks(int count) {
        for (int i = 0; i < count; i++) {
            pass(TICK);
            bots.forEach(bot -> bot.read(TICK));
        }
        return this;
    }

    /** Runs what is due before the end of that time. */
    void pass(Duration time) {
        long endNs = nowNs + time.toNanos();
        while (nowNs < endNs) {
            long dueNs = loop.runNext();
            nowNs = Math.max(nowNs, Math.min(endNs, dueNs));
        }
    }

    /** Gives a backend's command, written with single quotes. The next tick answers it. */
    CompletableFuture<Receipt> steer(String json) {
        return battle.steer(json.replace('\'', '"').getBytes(StandardCharsets.UTF_8));
    }

    Units units() {
        return battle.battle().units();
    }

    int id(String ref) {
        Units units = units();
        return IntStream.range(0, units.capacity())
                .filter(slot -> ref.equals(units.origin(slot).ref()))
                .map(slot -> units.id[slot])
                .findFirst()
                .orElseThrow();
    }

    double count(String meter, String... tags) {
        return registry.get(meter).tags(tags).counter().count();
    }

    double gauge(String meter, String... tags) {
        return registry.get(meter).tags(tags).gauge().value();
    }
}
