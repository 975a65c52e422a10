package dev.warhost.server.hosting;

import dev.warhost.protocol.message.ClientMessage;

/** A client's way into its battle. The client's event loop calls it, and no method blocks. */
public interface Session {
    /** Only the latest camera counts. Its size is already checked. */
    void look(ClientMessage.Camera camera);

    /** Only the latest choice counts. */
    void subscribe(ClientMessage.Subscribe wanted);

    /** Returns false, having done nothing, when too many of this client's commands and queries are unanswered. */
    boolean submit(ClientMessage.Command command);

    /** Returns what {@link #submit} does. */
    boolean ask(ClientMessage.Query query);

    /** The link now wants a reset. A battle that is not ticking would not notice otherwise. */
    void drained();

    /** The link has caught up, so it can take what was withheld while it was behind. */
    void unblocked();

    /** The connection has closed. */
    void leave();
}
