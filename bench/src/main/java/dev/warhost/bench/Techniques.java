package dev.warhost.bench;

import dev.warhost.bench.Audience.Cameras;
import dev.warhost.protocol.message.Encoding;
import dev.warhost.sim.rules.Scenario;

/** Whole ticks without and with one way of skipping work. The arguments are {@link Comparison}'s. */
public enum Techniques {
    /** Without, every unit thinks on every tick. */
    STAGGERING_IN_MELEE,
    /** The same, where looking out for enemies is all that they do. */
    STAGGERING_ON_GUARD,
    /** Without, nobody sleeps. */
    ACTIVATION,
    /** Without, every client is sent the whole map. */
    CULLING,
    /** Without, each client's frames are worked out and encoded for it alone. */
    SHARED_ENCODING;

    private static final int UNITS = 10_000;
    private static final int CLIENTS = 100;

    /** A patrol in the corner of a city. */
    private static final String CITY = """
            {seed: 1, victory: none, fog: true, activation: %b, map: {width: 1024, height: 1024},
             kinds: {walker: {health: 100, speed: 3, sight: 10, brain: wander}},
             teams: [
               {name: patrol, units: [{kind: walker, count: 500, area: [0, 0, 100, 100]}]},
               {name: city, seats: [], units: [{kind: walker, count: 50000, area: [0, 0, 1024, 1024]}]}]}
            """;

    /** Two armies that cannot quite see each other. */
    private static final String FRONT = """
            {seed: 1, victory: none, fog: true, map: {width: 176, height: 160},
             abilities: {sword: {range: 1.5, cooldown: 1s, effects: [{damage: 1}]}},
             kinds: {sentry: {health: 100, speed: 3, sight: 10, brain: guard, abilities: [sword]}},
             teams: [
               {name: west, units: [{kind: sentry, count: 5000, area: [0, 0, 80, 160] %s}]},
               {name: east, units: [{kind: sentry, count: 5000, area: [96, 0, 80, 160] %<s}]}]}
            """;

    public static void main(String[] args) {
        Comparison.run(args, Techniques.class, Techniques::battle);
    }

    private WatchedBattle battle(boolean with) {
        String thinking = with ? "" : ", think: 0.05s";
        Scenario scenario = switch (this) {
            case STAGGERING_IN_MELEE -> Armies.MELEE.of(UNITS, 2, thinking);
            case STAGGERING_ON_GUARD -> Armies.read(FRONT.formatted(thinking));
            case ACTIVATION -> Armies.read(CITY.formatted(with));
            case CULLING -> Armies.MARCH.of(UNITS);
            case SHARED_ENCODING -> Armies.MELEE.of(UNITS);
        };
        int clients = this == CULLING || this == SHARED_ENCODING ? CLIENTS : 0;
        Cameras cameras = this == CULLING && !with ? Cameras.WHOLE : Cameras.PANNING;
        Audience audience = Audience.allOver(scenario, clients, cameras, Encoding.BINARY);
        return new WatchedBattle(scenario, audience, this == SHARED_ENCODING && !with ? CLIENTS : 1);
    }
}
