package dev.warhost.server.socket;

import dev.warhost.protocol.message.ClientMessage.Camera;
import dev.warhost.protocol.message.ClientMessage.Hello;
import dev.warhost.protocol.wire.ErrorCode;
import dev.warhost.server.access.BadTicketException;
import dev.warhost.server.access.Ticket;
import dev.warhost.server.access.Tickets;
import dev.warhost.server.hosting.BattleHandle;
import dev.warhost.server.hosting.BattleHandle.SeatName;
import dev.warhost.server.hosting.Host;
import dev.warhost.server.hosting.Session;
import dev.warhost.server.limits.Limit;
import dev.warhost.server.limits.Limiter;
import dev.warhost.server.replication.Link;

/** Decides who joins which battle, and how much of it a camera may cover. Any event loop may call it. */
final class Admission {
    private final Host host;
    private final Tickets tickets;
    private final Limiter limiter;
    final Directory directory;

    Admission(Host host, Directory directory, Tickets tickets, Limiter limiter) {
        this.directory = directory;
        this.host = host;
        this.tickets = tickets;
        this.limiter = limiter;
    }

    /** What any server can judge, whichever has the battle. */
    Ticket check(Hello hello) throws Refusal {
        if (hello.camera() != null && !allows(hello.camera())) {
            throw new Refusal(ErrorCode.BAD_HELLO, limiter.hit(Limit.CAMERA));
        }
        return verified(hello.ticket());
    }

    Session admit(Ticket ticket, Hello hello, Link link) throws Refusal {
        BattleHandle battle = host.find(ticket.battle())
                .orElseThrow(() -> new Refusal(ErrorCode.NO_BATTLE, "this server does not have the ticket's battle"));
        if (ticket.seat() != null) {
            SeatName seat = battle.seats().stream()
                    .filter(candidate -> candidate.seat().equals(ticket.seat()))
                    .findFirst()
                    .orElseThrow(() ->
                            new Refusal(ErrorCode.BAD_TICKET, "the ticket's \"sub\" is not a seat of its battle"));
            if (!seat.team().equals(ticket.team())) {
                throw new Refusal(ErrorCode.BAD_TICKET, "the ticket's \"team\" is not the team of its seat");
            }
        }
        if (!honours(ticket)) {
            throw new Refusal(ErrorCode.REVOKED, "the ticket has been revoked, or lacks the current \"generation\"");
        }
        return battle.join(ticket.seat(), hello, link);
    }

    boolean honours(Ticket ticket) {
        return tickets.revocations().honours(ticket);
    }

    boolean allows(Camera camera) {
        return Math.max(camera.width(), camera.height()) <= limiter.get(Limit.CAMERA);
    }

    private Ticket verified(String ticket) throws Refusal {
        try {
            return tickets.verify(ticket);
        } catch (BadTicketException e) {
            throw new Refusal(ErrorCode.BAD_TICKET, e.getMessage());
        }
    }
}
