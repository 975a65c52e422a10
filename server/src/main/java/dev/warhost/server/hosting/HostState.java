package dev.warhost.server.hosting;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.server.hosting.BattleStatus.State;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a match must remember and its simulation does not know. A checkpoint has all of it; a page of the log has only
 * the seats that have changed, with their new answers, and the new receipts. Moments are milliseconds since 1970.
 *
 * <p>These records are stored as JSON, so their names are promised for ever, and a new component must be nullable.
 *
 * @param startBy when the wait for players ends
 * @param early what is to be done in the first tick
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
record HostState(
        long at,
        State state,
        @Nullable Long startBy,
        @Nullable TurnTime turn,
        @Nullable List<Sitter> seats,
        @Nullable List<Vacancy> vacancies,
        @Nullable List<Early> early,
        @Nullable List<Steered> receipts,
        BattleStatus.@Nullable Outcome outcome) {
    record TurnTime(int id, long endsAt) {}

    /** When the scenario's policy applies to an empty seat. */
    record Vacancy(int seat, @Nullable Long endsAt) {}

    /** @param holder the {@code clientId} of whoever sat here last, which may be empty */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Sitter(
            int index,
            String id,
            int team,
            boolean ready,
            boolean resigned,
            @Nullable String holder,

            List<Answer> answers) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Answer(long seq, ServerMessage.@Nullable Problem error) {}

    /** A seat resigns, or else it is added. */
    record Early(String seat, boolean resigns) {}

    /** A backend's command that had an {@code Idempotency-Key}. */
    record Steered(Stamp stamp, Receipt receipt) {}

    static <T> @Nullable List<T> unlessEmpty(List<T> list) {
        return list.isEmpty() ? null : list;
    }

    static <T> List<T> orEmpty(@Nullable List<T> list) {
        return list == null ? List.of() : list;
    }
}
