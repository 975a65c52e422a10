package dev.warhost.api;

/** What a status does beyond its data. The scenario still gives it a name, a duration, a period and a way to stack. */
public interface Status {
    /** Called once every period of the status, with its bearer as the target. The stacks multiply nothing here. */
    default void pulse(Hit hit, int stacks) {}

    /** The damage that the bearer deals instead. It is called for both ends of a range, in previews too. */
    default int damageDealt(Blow blow, int damage) {
        return damage;
    }

    /** The damage that the bearer takes instead, before armour. It is called as {@link #damageDealt} is, after that. */
    default int damageTaken(Blow blow, int damage) {
        return damage;
    }
}
