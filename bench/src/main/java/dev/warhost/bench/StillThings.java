package dev.warhost.bench;

/** Measures what 10,000 still props, lamps and mud cells add to a tick, with replication to 100 clients. */
public final class StillThings {
    private StillThings() {}

    /** For the arguments, see {@link Comparison#run}. */
    public static void main(String[] args) {
        Comparison.run(args, Load.class, (load, with) -> new WatchedBattle(load.scenario(with), load.audience()));
    }
}
