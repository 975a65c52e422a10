package com.example.pack;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.warhost.testkit.TestBattle;
import dev.warhost.testkit.TestUnit;
import java.util.List;
import org.junit.jupiter.api.Test;

class PackTest {
    @Test
    void aFriendBesideThePreyDeepensTheBite() {
        TestBattle battle = TestBattle.of("include: pack.yaml", new PackPlugin());
        TestUnit wolf = battle.place("red", "wolf", 4, 5);
        TestUnit herder = battle.place("blue", "herder", 5, 5);
        battle.place("red", "wolf", 6, 5);

        assertEquals(4 + 5, wolf.preview("bite", herder).minDamage());
    }

    @Test
    void aWoundHurtsMoreEachRound() {
        TestBattle battle = TestBattle.of("include: pack.yaml", new PackPlugin());
        TestUnit herder = battle.place("blue", "herder", 5, 5);

        herder.afflict("festering");
        battle.passRounds(3);

        assertEquals(100 - 2 - 4 - 6, herder.health());
    }

    @Test
    void aStalkerGoesForTheWeakest() {
        TestBattle battle = TestBattle.of("{include: pack.yaml, pacing: turns}", new PackPlugin());
        battle.placeWithBrain("red", "wolf", 5, 5);
        TestUnit herder = battle.place("blue", "herder", 6, 5);
        TestUnit rival = battle.place("blue", "wolf", 9, 5);

        battle.passRounds(1);

        assertEquals(100, herder.health());
        assertTrue(rival.health() < 40);
    }

    @Test
    void enoughTerrorWins() {
        TestBattle battle =
                TestBattle.of("{include: pack.yaml, goals: [{plugin: rout, with: {terror: 1}}]}", new PackPlugin());
        TestUnit wolf = battle.place("red", "wolf", 4, 5);
        TestUnit herder = battle.place("blue", "herder", 5, 5);
        battle.place("red", "wolf", 6, 5);

        wolf.use("bite", herder);

        assertEquals(List.of("red"), battle.winners());
    }
}
