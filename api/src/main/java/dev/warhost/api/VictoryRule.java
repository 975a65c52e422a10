package dev.warhost.api;

/** A way to end the battle. It is asked at the end of each tick, and in turn play only of one in which anyone acted. */
@FunctionalInterface
public interface VictoryRule {
    void judge(Ruling ruling);
}
