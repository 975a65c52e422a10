package dev.warhost.server.hosting;

import dev.warhost.server.replication.Link;

/** Bounds how many messages of one sort pile up for a client that is not reading. */
final class Allowance {
    static final int MAX_WHILE_BEHIND = 64;

    private int sentWhileBehind;

    /** Returns whether one more may be sent. */
    boolean take(Link link) {
        if (link.caughtUp()) {
            sentWhileBehind = 0;
        } else if (sentWhileBehind == MAX_WHILE_BEHIND) {
            return false;
        } else {
            sentWhileBehind++;
        }
        return true;
    }
}
