package dev.warhost.protocol.wire;

import dev.warhost.protocol.message.ClientMessage.Preview;
import dev.warhost.protocol.message.ClientMessage.Query;
import dev.warhost.protocol.message.ClientMessage.Reach;
import dev.warhost.protocol.message.ServerMessage.Hit;
import dev.warhost.protocol.message.ServerMessage.Place;
import dev.warhost.protocol.message.ServerMessage.Problem;
import dev.warhost.protocol.message.ServerMessage.ReachCells;
import dev.warhost.protocol.message.ServerMessage.Result;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The results of queries. Each names its query, so that no client takes it for a command's, and fits in a message. */
public final class Answers {
    /** Leaves room for the rest of the message. */
    private static final int HITS_BYTES = Limits.MAX_SERVER_MESSAGE_BYTES - 200;

    private Answers() {}

    /** Keeps as many of the first hits as fit, and counts the others. */
    public static Result preview(Preview query, List<Hit> hits, @Nullable ErrorCode obstacle) {
        int kept = fitting(hits);
        return new Result(
                query.seq(),
                true,
                null,
                name(query),
                List.copyOf(hits.subList(0, kept)),
                kept < hits.size() ? hits.size() - kept : null,
                obstacle == null ? null : obstacle.code(),
                null,
                null);
    }

    /** The costs are below 1,000, with at most two decimals. A path too long for the message is left out. */
    public static Result reach(Reach query, ReachCells cells, @Nullable List<Place> path) {
        if (Math.max(cells.width(), cells.height()) > Limits.MAX_REACH_SIDE_CELLS) {
            throw new IllegalArgumentException(
                    "a reach of " + cells.width() + " by " + cells.height() + " cells does not fit in a message");
        }
        boolean pathFits = path != null && path.size() <= Limits.MAX_REACH_PATH_POINTS;
        return new Result(query.seq(), true, null, name(query), null, null, null, cells, pathFits ? path : null);
    }

    public static Result refusal(Query query, Problem problem) {
        return new Result(query.seq(), false, problem, name(query), null, null, null, null, null);
    }

    public static Result refusal(Query query, ErrorCode code, String message) {
        return refusal(query, new Problem(code.code(), message));
    }

    private static String name(Query query) {
        return query instanceof Preview ? "preview" : "reach";
    }

    private static int fitting(List<Hit> hits) {
        int bytes = 0;
        for (int count = 0; count < hits.size(); count++) {
            bytes += ServerMessages.sizeOf(hits.get(count)) + 1;
            if (bytes > HITS_BYTES) {
                return count;
            }
        }
        return hits.size();
    }
}
