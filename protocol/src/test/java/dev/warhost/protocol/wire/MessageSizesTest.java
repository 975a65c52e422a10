package dev.warhost.protocol.wire;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.warhost.protocol.message.ClientMessage.Preview;
import dev.warhost.protocol.message.ClientMessage.Reach;
import dev.warhost.protocol.message.ServerMessage.AbilityInfo;
import dev.warhost.protocol.message.ServerMessage.Cost;
import dev.warhost.protocol.message.ServerMessage.Hit;
import dev.warhost.protocol.message.ServerMessage.KindInfo;
import dev.warhost.protocol.message.ServerMessage.Place;
import dev.warhost.protocol.message.ServerMessage.Range;
import dev.warhost.protocol.message.ServerMessage.ReachCells;
import dev.warhost.protocol.message.ServerMessage.Result;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The text messages that come nearest to the limit, at their largest. */
class MessageSizesTest {
    private static final int LIMIT = Limits.MAX_SERVER_MESSAGE_BYTES;
    private static final int BIG = Integer.MAX_VALUE;
    private static final double LONG = 1234.5678901234567;

    /** A name has up to 64 UTF-16 units, and half of a pair takes 6 bytes when it is escaped. */
    private static final String NAME = "🔥".repeat(32);

    private static final Preview PREVIEW = Preview.of(1, "blast", 2).withSeq(Limits.MAX_INTEGER);
    private static final Reach REACH = Reach.of(1).withSeq(Limits.MAX_INTEGER);
    private static final Place FAR = new Place(4095.5, 4095.5);

    @Test
    void aKindWithTheMostAbilitiesFits() {
        var cost = new Cost(BIG, LONG, BIG, BIG);
        var targets = List.of("enemies", "friends", "self");
        var ability =
                new AbilityInfo(BIG, NAME, LONG, BIG, LONG, false, "circle", LONG, LONG, LONG, targets, cost, false);
        var kind = new KindInfo(
                BIG, NAME, BIG, LONG, LONG, LONG, BIG, BIG, LONG, BIG, LONG, BIG, BIG, BIG, BIG, nCopies(16, ability));
        assertThat(ServerMessages.encode(kind)).hasSizeLessThanOrEqualTo(LIMIT);
    }

    @Test
    void aPreviewKeepsTheHitsThatFitAndCountsTheRest() {
        Hit hit = new Hit(1, new Range(1, 2), 1, List.of(), null, null, null);
        for (int statuses = 0; statuses < 9; statuses++) {
            Hit first = new Hit(BIG, new Range(0, BIG), LONG, nCopies(statuses, NAME), new Range(0, BIG), FAR, null);
            List<Hit> hits =
                    Stream.concat(Stream.of(first), nCopies(999, hit).stream()).toList();
            Result result = Answers.preview(PREVIEW, hits, ErrorCode.NO_LINE_OF_SIGHT);
            assertThat(ServerMessages.encode(result)).hasSizeBetween(LIMIT - 300, LIMIT);
            assertThat(result.hits()).startsWith(first).hasSize(1000 - result.moreHits());
        }
        assertThat(Answers.preview(PREVIEW, List.of(hit), null).moreHits()).isNull();
    }

    @Test
    void theLargestReachFitsAndALongerPathIsLeftOut() {
        int side = Limits.MAX_REACH_SIDE_CELLS;
        ReachCells cells = new ReachCells(4055, 4055, side, side, nCopies(side * side, 999.99));
        Result longest = Answers.reach(REACH, cells, nCopies(Limits.MAX_REACH_PATH_POINTS, FAR));
        assertThat(longest.path()).isNotNull();
        assertThat(ServerMessages.encode(longest)).hasSizeLessThanOrEqualTo(LIMIT);
        assertThat(Answers.reach(REACH, cells, nCopies(Limits.MAX_REACH_PATH_POINTS + 1, FAR))
                        .path())
                .isNull();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Answers.reach(REACH, new ReachCells(0, 0, side + 1, 1, nCopies(side + 1, 1.0)), null))
                .withMessageContaining("42 by 1");
    }
}
