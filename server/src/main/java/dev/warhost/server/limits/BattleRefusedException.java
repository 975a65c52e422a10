package dev.warhost.server.limits;

/** A limit keeps a battle from being built. The message is for whoever asked, and names the limit's option. */
public final class BattleRefusedException extends RuntimeException {
    private final boolean temporary;

    private BattleRefusedException(String cause, Limit limit, Limiter limiter, boolean temporary) {
        super(cause + ": " + limiter.hit(limit) + " (" + limit.option() + ")", null, false, false);
        this.temporary = temporary;
    }

    /** It would be refused even if the server were empty. This counts as a hit. */
    public static BattleRefusedException tooLarge(String cause, Limit limit, Limiter limiter) {
        return new BattleRefusedException(cause, limit, limiter, false);
    }

    /** There may be room once other battles have ended. This counts as a hit. */
    public static BattleRefusedException noHeadroom(String cause, Limit limit, Limiter limiter) {
        return new BattleRefusedException(cause, limit, limiter, true);
    }

    public boolean isTemporary() {
        return temporary;
    }
}
