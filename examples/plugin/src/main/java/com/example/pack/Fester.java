package com.example.pack;

import dev.warhost.api.Hit;
import dev.warhost.api.Parameters;
import dev.warhost.api.Status;
import dev.warhost.api.UnitColumn;

/** A wound that hurts more with every pulse that its bearer has ever suffered. */
record Fester(int step) implements Status {
    static final UnitColumn PULSES = new UnitColumn("pulses");

    static Fester of(Parameters with) {
        return new Fester(with.integer("step", 1, 100, 1));
    }

    @Override
    public void pulse(Hit hit, int stacks) {
        int damage = step * (1 + hit.target().get(PULSES));
        hit.pierce(damage, damage);
        hit.add(hit.target(), PULSES, 1);
    }
}
