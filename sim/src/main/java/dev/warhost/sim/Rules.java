package dev.warhost.sim;

/** Tells apart releases that would play the same battle differently. */
public final class Rules {
    /**
     * Two releases of one version give the same hashes for the same scenario, seed and commands. Raise it with any change to
     * an outcome or to what is hashed, or recordings of the last release will seem to diverge.
     */
    public static final int VERSION = 1;

    private Rules() {}
}
