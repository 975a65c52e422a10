package dev.warhost.server.http;

import java.util.concurrent.CompletableFuture;

/** What a request has been allowed to do, judging by its head. It runs on the event loop, once the body has come. */
interface Action {
    CompletableFuture<Reply> run(byte[] body);

    /** Enough for the {@code {}} that some libraries send with every request. */
    default int maxBodyBytes() {
        return 1024;
    }

    /** The detail of the refusal of a longer body. */
    default String refuseBody() {
        return "this route takes a body of at most " + maxBodyBytes() + " bytes";
    }
}
