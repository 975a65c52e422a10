package com.example.pack;

import dev.warhost.api.Effect;
import dev.warhost.api.Hit;
import dev.warhost.api.Parameters;
import dev.warhost.api.Unit;

/** A bite that does more for each of the user's friends beside the target, and then spreads terror. */
record Flank(int min, int max, int perFriend) implements Effect {
    private static final double BESIDE = 1.5;

    static Flank of(Parameters with) {
        int min = with.integer("min", 1, 1000);
        return new Flank(min, with.integer("max", min, 1000), with.integer("perFriend", 0, 1000, 5));
    }

    @Override
    public void describe(Hit hit) {
        int friends = hit.user().map(user -> friendsBesideTarget(user, hit)).orElse(0);
        hit.damage(min + friends * perFriend, max + friends * perFriend);
        hit.user().ifPresent(user -> hit.add(user.team(), Rout.TERROR, friends));
    }

    private static int friendsBesideTarget(Unit user, Hit hit) {
        return (int) hit.view().unitsWithin(hit.target().x(), hit.target().y(), BESIDE).stream()
                .filter(other -> other.id() != user.id() && !other.isEnemyOf(user))
                .count();
    }
}
