package dev.warhost.embed;

import dev.warhost.server.hosting.BattleHandle;
import dev.warhost.server.net.Server;
import java.net.URI;
import java.util.List;
import java.util.Optional;

/** A battle on an {@link EmbeddedServer}. Any thread may call it, and no method blocks. */
public final class EmbeddedBattle {
    private final BattleHandle battle;
    private final Server server;

    EmbeddedBattle(BattleHandle battle, Server server) {
        this.battle = battle;
        this.server = server;
    }

    /** The one that the HTTP API knows it by. */
    public String id() {
        return battle.id();
    }

    /** Of the WebSocket on which a client says hello with a ticket. */
    public URI url() {
        return URI.create(server.origin().webSocketUrl());
    }

    public List<String> seats() {
        return battle.seats().stream().map(BattleHandle.SeatName::seat).toList();
    }

    /**
     * What a player says hello with.
     *
     * @throws IllegalArgumentException if it is none of the {@link #seats}
     */
    public String ticket(String seat) {
        return battle.seats().stream()
                .filter(name -> name.seat().equals(seat))
                .findFirst()
                .map(name -> server.tickets().forSeat(id(), seat, name.team()))
                .orElseThrow(() -> new IllegalArgumentException("no seat \"" + seat + "\" among " + seats()));
    }

    public String spectatorTicket() {
        return server.tickets().forSpectator(id());
    }

    /** Empty until it has finished or failed. */
    public Optional<Outcome> outcome() {
        return Optional.ofNullable(battle.status().outcome())
                .map(ended -> new Outcome(ended.winners(), ended.reason()));
    }

    /** Ends it soon, with no winners, unless it has ended. */
    public void end() {
        battle.end();
    }

    /** As in the HTTP API. No winners is a draw. */
    public static final class Outcome {
        private final List<String> winners;
        private final String reason;

        private Outcome(List<String> winners, String reason) {
            this.winners = winners;
            this.reason = reason;
        }

        /** Names of teams. */
        public List<String> winners() {
            return winners;
        }

        public String reason() {
            return reason;
        }

        @Override
        public String toString() {
            return reason + ", won by " + winners;
        }
    }
}
