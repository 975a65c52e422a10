package dev.warhost.server.cluster;

/** A request's {@code Idempotency-Key} stands for a battle that this node does not have. */
final class KeyTakenException extends RuntimeException {
    final String battle;

    KeyTakenException(String battle) {
        super(battle, null, false, false);
        this.battle = battle;
    }
}
