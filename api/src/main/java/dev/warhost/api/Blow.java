package dev.warhost.api;

import java.util.Optional;

/** Damage on its way from or to the bearer of a {@link Status}. */
public interface Blow {
    /** That of the attacker's side. With no attacker it sees everything. */
    View view();

    Optional<Unit> attacker();

    Unit target();

    /** Of the status that is asked. */
    int stacks();
}
