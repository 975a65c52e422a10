package dev.warhost.server.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.protocol.message.ClientMessage;
import dev.warhost.protocol.message.ClientMessage.Command;
import dev.warhost.protocol.message.Encoding;
import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.wire.Limits;
import java.util.HashSet;
import java.util.Map;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;

/** A player on a bad line, who follows the protocol: after each reconnection it sends again what has no answer. */
final class FlakyPlayer {
    final String battleId;
    final String seat;
    final SortedMap<Long, Command> sent = new TreeMap<>();
    final Map<Long, ServerMessage.Result> answers = new TreeMap<>();

    private final Site site;
    private final Random random;
    private Bot bot;
    private int awayFor;
    private int stalledFor;

    FlakyPlayer(Site site, String battleId, String seat, Random random) {
        this.site = site;
        this.battleId = battleId;
        this.seat = seat;
        this.random = random;
    }

    /** What it had not read is lost. */
    void loseConnection() {
        if (bot != null) {
            bot.link.outbox.close();
            bot = null;
        }
        awayFor = random.nextInt(random.nextInt(10) == 0 ? 200 : 10);
    }

    void misbehave() {
        int luck = random.nextInt(200);
        if (bot == null) {
            return;
        }
        if (luck < 2) {
            bot.session.leave();
            loseConnection();
        } else if (luck < 3) {
            loseConnection(); // The server does not notice.
        } else if (luck < 5) {
            stalledFor = random.nextInt(60);
            bot.link.allow(random.nextInt(3000));
        } else if (luck < 10 && !sent.isEmpty() && !mayBeForgotten(sent.lastKey())) {
            bot.session.submit(sent.get(sent.lastKey()));
        } else if (luck < 40 && sent.size() - answers.size() < 8) {
            play();
        }
    }

    /** After each tick. */
    void carryOn() {
        if (bot == null && awayFor-- <= 0) {
            connect();
        } else if (bot != null) {
            if (stalledFor-- <= 0) {
                bot.link.allow(Long.MAX_VALUE);
            }
            bot.read(Site.TICK);
            bot.messages.subList(bot.freshFrom, bot.messages.size()).forEach(this::hear);
            if (bot.link.fault != null) {
                loseConnection();
            }
        }
    }

    void assertConverged() {
        assertThat(answers.keySet()).as("%s's answers", seat).isEqualTo(sent.keySet());
        assertThat(bot).as("%s's connection", seat).isNotNull();
        new Oracle(site.battle(battleId).battle(), bot, new HashSet<>())
                .check(bot.last(ServerMessage.ViewInfo.class).chunks());
    }

    private void play() {
        if (site.battle(battleId).battle() != null) {
            bot.seq = sent.size();
            bot.onCommand = command -> sent.put(command.seq(), command);
            RandomBattles.play(site.battle(battleId).battle(), bot, random);
        }
    }

    private void connect() {
        ClientMessage.Hello hello = new ClientMessage.Hello(
                "ticket",
                random.nextBoolean() ? Encoding.BINARY : Encoding.JSON,
                ClientMessage.Camera.of(random.nextInt(40), random.nextInt(30), 60, 40),
                false,
                random.nextBoolean() ? Limits.MIN_WINDOW : 0,
                seat,
                true);
        bot = new Bot(site.battle(battleId), seat, hello);
        bot.session.subscribe(new ClientMessage.Subscribe(false, false, true, false));
        sent.values().stream()
                .filter(command -> !answers.containsKey(command.seq()))
                .forEach(bot.session::submit);
    }

    private void hear(ServerMessage message) {
        if (message instanceof ServerMessage.Result result) {
            assertThat(answers.computeIfAbsent(result.seq(), seq -> result))
                    .as("a repeated command's answer")
                    .isEqualTo(result);
        } else if (message instanceof ServerMessage.Welcome welcome) {
            assertThat(answers.keySet())
                    .as("what was answered")
                    .allMatch(seq -> seq <= welcome.lastSeq() || mayBeForgotten(seq));
        }
    }

    /** This one refusal does not wait for the log. After a crash its seq may count as new, so it is never sent again. */
    private boolean mayBeForgotten(long seq) {
        ServerMessage.Result answer = answers.get(seq);
        return answer != null && !answer.ok() && answer.error().code().equals("storage-failed");
    }
}
