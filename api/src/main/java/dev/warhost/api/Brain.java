package dev.warhost.api;

/**
 * Decides what a unit without orders does. In real time it thinks once every period of the unit. In turn play it thinks
 * again after each intent that is carried out, and the unit's turn is over when it has none, or one that is refused.
 */
@FunctionalInterface
public interface Brain {
    void think(Mind mind);
}
