package dev.warhost.server.http;

import dev.warhost.server.content.ContentException;
import dev.warhost.server.limits.BattleRefusedException;
import dev.warhost.server.plugins.PluginFailure;
import dev.warhost.server.storage.StoreAwayException;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.util.concurrent.CompletionException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What a caller is told when its request has thrown. */
public final class Failures {
    /** Long enough for the tick threads' load to be measured afresh. */
    static final int RETRY_SECONDS = 5;

    private static final Logger LOG = LoggerFactory.getLogger(Failures.class);

    private Failures() {}

    public static Reply explain(Throwable failure) {
        Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
        if (cause instanceof HttpProblem problem) {
            return problem.reply();
        }
        if (cause instanceof ContentException mistake) {
            return Reply.problem(HttpResponseStatus.BAD_REQUEST, String.valueOf(mistake.getMessage()));
        }
        if (cause instanceof BattleRefusedException refusal) {
            String detail = String.valueOf(refusal.getMessage());
            return refusal.isTemporary()
                    ? HttpProblem.retryAfter(RETRY_SECONDS, HttpResponseStatus.SERVICE_UNAVAILABLE, detail)
                            .reply()
                    : Reply.problem(HttpResponseStatus.UNPROCESSABLE_ENTITY, detail);
        }
        if (cause instanceof StoreAwayException away) {
            return Reply.unavailable("storage has failed: " + away.getMessage());
        }
        LOG.error("A request failed", cause);
        if (cause instanceof PluginFailure) {
            return Reply.problem(
                    HttpResponseStatus.INTERNAL_SERVER_ERROR, cause.getMessage() + "; the server's log has the cause");
        }
        return Reply.problem(HttpResponseStatus.INTERNAL_SERVER_ERROR, "the server failed; its log has the cause");
    }
}
