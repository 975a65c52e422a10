package dev.warhost.sim.rules;

import java.util.List;

/** One thing that an ability, a trigger, a status or a cell does. Numbers that name something are indexes. */
public sealed interface Effect {
    /** Stands for the team of the unit that causes the effect. */
    int OWN_TEAM = -1;

    /** Acts on the place, whoever stands there. Every other effect acts on each unit that is hit. */
    sealed interface OnPlace extends Effect {}

    /** It harms the props in the area too. With {@code pierces}, neither armour nor the ground's defence lessens it. */
    record Damage(Amount amount, boolean pierces) implements Effect {
        public static Damage between(int min, int max) {
            return new Damage(new Amount(min, max, List.of()), false);
        }
    }

    record Heal(Amount amount) implements Effect {}

    /** A negative amount drains. */
    record Energize(int amount) implements Effect {}

    /** With a duration of 0, the status lasts as long as it usually does. */
    record Afflict(int status, int durationTicks) implements Effect {}

    record Cure(int status) implements Effect {}

    /** Away from the user, or from a circle's centre, by whole cells. A negative number pulls. */
    record Push(int cells) implements Effect {
        public static final int MAX_CELLS = 16;
    }

    /** Moves the unit to a team. */
    record Convert(int team) implements Effect {}

    /** One of the scenario's {@link Extensions#effects}. */
    record Extension(int index) implements Effect {}

    /** Places new units on the free cells nearest to the aim, as far as there is room. */
    record Summon(int kind, int count, int team) implements OnPlace {
        public static final int MAX_COUNT = 256;
    }

    /** Puts a cell effect on each cell of the area. */
    record Cover(int cellKind) implements OnPlace {}

    /** Takes a cell effect off each cell of the area. */
    record Clear(int cellKind) implements OnPlace {}

    /** Lights the props in the area, or puts them out. */
    record Kindle(boolean lit) implements OnPlace {}

    /** Works the doors in the area. */
    record Door(Swing swing) implements OnPlace {}

    /** Holds until the forecast next changes. */
    record Weather(int weather) implements OnPlace {}
}
