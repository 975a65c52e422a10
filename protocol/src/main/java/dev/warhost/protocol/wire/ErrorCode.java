package dev.warhost.protocol.wire;

import dev.warhost.protocol.message.ServerMessage.Fault;
import dev.warhost.protocol.message.ServerMessage.Problem;
import dev.warhost.protocol.message.ServerMessage.Result;

/** Every code of an {@code error} or a refusal. docs/protocol.md gives their meanings. */
public enum ErrorCode {
    // The connection stays.
    BAD_MESSAGE,
    BAD_CAMERA,
    CAMERA_LIMITED,

    // The connection closes, and connecting again would end the same way.
    BAD_HELLO,
    BAD_PROTOCOL,
    BAD_ORIGIN,
    BAD_TICKET,
    REVOKED,
    NO_BATTLE,
    REPLACED,
    TOO_LARGE,
    BATTLE_FAILED,
    BATTLE_GONE,

    // The connection closes, and connecting again can help.
    HELLO_TIMEOUT(true),
    RATE_LIMITED(true),
    TOO_SLOW(true),
    TOO_MANY_CONNECTIONS(true),
    SHUTTING_DOWN(true),
    STORAGE_FAILED(true),
    REDIRECTED(true),
    BATTLE_MOVING(true),

    // A command or a query is refused.
    STALE,
    SPECTATOR,
    NOT_RUNNING,
    RESIGNED,
    UNKNOWN_UNIT,
    NOT_YOURS,
    UNKNOWN_TARGET,
    BAD_TARGET,
    UNKNOWN_ABILITY,
    CANNOT_ATTACK,
    OFF_MAP,
    QUEUE_FULL,
    NOT_YOUR_TURN,
    TURN_OVER,
    WRONG_PACING,
    ONE_UNIT,
    OUT_OF_REACH,
    OUT_OF_RANGE,
    NO_LINE_OF_SIGHT,
    NOT_READY,
    CANNOT_AFFORD,
    DISABLED,
    NO_ROOM,
    SIGNAL_LIMITED,
    QUERY_LIMITED,
    ORDER_TOO_LARGE;

    private final String code = WireName.of(this);
    private final boolean retry;

    ErrorCode() {
        this(false);
    }

    ErrorCode(boolean retry) {
        this.retry = retry;
    }

    public String code() {
        return code;
    }

    /** An {@code error} after which the connection stays. */
    public Fault fault(String message) {
        return new Fault(code, message, null);
    }

    /** The {@code error} that precedes a close. */
    public Fault closing(String message) {
        return new Fault(code, message, retry);
    }

    /** The answer to a command. A query gets {@link Answers#refusal}. */
    public Result refuse(long seq, String message) {
        return new Result(seq, false, new Problem(code, message));
    }
}
