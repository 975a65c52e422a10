package dev.warhost.server.hosting;

import dev.warhost.protocol.message.ClientMessage.Camera;
import dev.warhost.protocol.message.ClientMessage.Subscribe;
import dev.warhost.protocol.message.Encoding;
import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.wire.Limits;
import java.util.Random;
import java.util.Set;

/** A client that pans, jumps, stalls and reconnects at random, with an {@link Oracle} to check its picture. */
final class Watcher {
    Bot bot;
    boolean upToDate;

    private final Table table;
    private final String seat;
    private final Random random;
    private final Set<String> verified;
    private Oracle oracle;
    private ServerMessage.ViewInfo view;
    private int stalledFor;

    Watcher(Table table, String seat, Random random, Set<String> verified) {
        this.table = table;
        this.seat = seat;
        this.random = random;
        this.verified = verified;
        connect();
    }

    void misbehave() {
        int luck = random.nextInt(300);
        if (luck < 2) {
            reconnect();
        } else if (luck < 4 && stalledFor == 0) {
            stalledFor = 1 + random.nextInt(60);
            bot.acknowledges = false;
            bot.link.allow(random.nextBoolean() ? random.nextInt(3000) : Long.MAX_VALUE);
        } else if (luck < 20) {
            bot.look(anywhere());
        } else if (luck < 150) {
            Camera was = bot.camera;
            bot.look(new Camera(
                    was.x() + random.nextGaussian(0, 3),
                    was.y() + random.nextGaussian(0, 3),
                    was.width(),
                    was.height()));
        }
        if (stalledFor > 0 && --stalledFor == 0) {
            recover();
        }
    }

    void recover() {
        stalledFor = 0;
        bot.acknowledges = true;
        bot.link.allow(Long.MAX_VALUE);
    }

    /** A client that is behind is not compared, but its picture still refuses any frame that contradicts it. */
    void verify() {
        for (ServerMessage message : bot.messages.subList(bot.freshFrom, bot.messages.size())) {
            view = message instanceof ServerMessage.ViewInfo latest ? latest : view;
        }
        if (!upToDate) {
            oracle.lostTrack();
        }
        upToDate = bot.link.caughtUp() && view != null && view.camera().equals(bot.camera);
        if (upToDate) {
            oracle.check(view.chunks());
        }
        if (bot.link.stops > 0) {
            verified.add("stall");
        }
    }

    private void reconnect() {
        long seq = bot.seq;
        if (seat == null || random.nextBoolean()) {
            bot.session.leave();
        }
        table.bots.remove(bot);
        bot.link.outbox.close();
        connect();
        bot.seq = seq;
        verified.add("reconnect");
    }

    private void connect() {
        Encoding encoding = random.nextBoolean() ? Encoding.BINARY : Encoding.JSON;
        bot = table.join(
                seat, encoding, anywhere(), random.nextInt(6) == 0, random.nextBoolean() ? Limits.MIN_WINDOW : 0);
        bot.session.subscribe(new Subscribe(random.nextBoolean(), random.nextBoolean(), true, random.nextBoolean()));
        oracle = new Oracle(table.battle.battle(), bot, verified);
        view = null;
        stalledFor = 0;
        upToDate = false;
    }

    private Camera anywhere() {
        double zoom = random.nextInt(4) == 0 ? 0.1 : 1;
        return new Camera(
                random.nextDouble(-50, RandomBattles.WIDTH + 10),
                random.nextDouble(-40, RandomBattles.HEIGHT + 10),
                zoom * random.nextDouble(1, 128),
                zoom * random.nextDouble(1, 90));
    }
}
