package dev.warhost.api;

/**
 * What an ability, a trigger, a status or a cell does to one unit. It states what will happen, and the engine rolls the
 * dice and carries that out. A preview makes the same call, so it may come any number of times.
 */
@FunctionalInterface
public interface Effect {
    void describe(Hit hit);
}
