package dev.warhost.server.notices;

import dev.warhost.server.access.Drawer;
import dev.warhost.server.hosting.BattleStatus;
import java.io.IOException;
import java.time.Instant;
import java.util.List;

/** Notices in a drawer, for the tests of other packages. */
public final class KeptNotices {
    private KeptNotices() {}

    public static void putEnded(Drawer drawer, BattleStatus battle, Instant now) throws IOException {
        Notice notice = Notice.ended(battle, now);
        drawer.put(notice.id(), notice.body());
    }

    /** Of those that a server would send. */
    public static List<String> ids(Drawer drawer) throws IOException {
        return drawer.read("", Notice::parse).documents().stream()
                .map(Notice::id)
                .toList();
    }
}
