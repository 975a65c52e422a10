package dev.warhost.api;

/**
 * The keys under a rule's {@code with} in the scenario. A missing or wrong value refuses the scenario, with its file and
 * line, and so does a key that the factory never asks about. A parameter called {@code otherwise} is the default.
 */
public interface Parameters {
    boolean has(String key);

    int integer(String key, int min, int max);

    int integer(String key, int min, int max, int otherwise);

    double number(String key, double min, double max);

    double number(String key, double min, double max, double otherwise);

    boolean bool(String key, boolean otherwise);

    String text(String key);

    /** In ticks, from such as {@code 500ms} or {@code 3 rounds}. */
    int duration(String key);

    /** The name of one of the scenario's statuses. */
    String status(String key);

    /** The name of one of the scenario's abilities. */
    String ability(String key);

    /** The name of one of the scenario's kinds. */
    String kind(String key);

    /** The name of one of the scenario's teams. */
    String team(String key);

    /** The zone of the scenario's that the value names. */
    Zone zone(String key);

    /** An exception to throw, which refuses the scenario at that key's line for a cause of your own. */
    RuntimeException error(String key, String cause);
}
