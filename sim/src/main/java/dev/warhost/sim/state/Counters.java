package dev.warhost.sim.state;

/** Totals of the work done, kept as it happens. They are not state: no rule reads them. */
public final class Counters {
    public long thinks;
    public long maxThinksPerTick;
    /** Times that activation looked for somebody near a unit. */
    public long wakeChecks;

    public long maxWakeChecksPerTick;

    /** Times that a waking unit marked the areas near it. */
    public long areaSurveys;

    public long wakes;
    public long sleeps;

    /** Units that spawners gave, beyond those at the start. */
    public long spawns;

    /** Times that a spawner had to leave some of a batch for later. */
    public long deferredSpawns;

    public long targetSearches;

    /** Distances measured to a unit in target searches. */
    public long distanceChecks;

    /** Units looked at as a neighbour that might overlap. */
    public long separationChecks;

    /** Searches for a way round units that stand firm. */
    public long detours;

    /** Times that a walker had to wait a tick for one. */
    public long deferredDetours;

    /** Ticks that a walker stood waiting for a unit ahead. */
    public long crowdWaits;

    /** Ticks in which an idle unit gave way to a walker. */
    public long crowdPushes;

    /** Times that a walker began to change places with the friends in its way. */
    public long crowdSwaps;

    /** Searches for a route by another passage than a jammed one. */
    public long crowdReroutes;

    /** Walks that other units held up until they were given up. */
    public long blockedWalks;

    /** Times that a unit took the place of a comrade in its way, who moved up. */
    public long placeTrades;

    /** Units of a group for whom no place of their own was found. */
    public long unplacedUnits;

    /** Visits to a unit that was walking or had a target. */
    public long unitSteps;

    public long fogRefreshes;
    public long shadowCasts;

    /** Shadows cast for a light, as {@link #shadowCasts} are for a viewer. */
    public long lightCasts;

    /** Areas of a side's baked light that were drawn again. */
    public long lightAreasRebuilt;

    /** Times that a light which had moved was baked again. */
    public long lightsBaked;

    public long abilityUses;
    public long deaths;
    public long droppedEvents;
    public long timersFired;

    /** Cells that gained no effect, because the map held its most. */
    public long droppedCellEffects;

    public long cellSpreads;
    public long firesDoused;
    public long raindrops;
    public long propsDestroyed;
    /** Times that a door opened or closed. */
    public long doorSwings;

    public long triggersFired;

    /** Triggers and cell effects that did not run, because too many had set each other off. */
    public long droppedReactions;

    /** Statuses that did not take hold on a unit that had its fill, and units not summoned for want of room. */
    public long droppedStatuses;

    public long droppedSummons;

    /** Units looked at as being perhaps within an aura. */
    public long auraChecks;

    public long previewHits;
    public long previewMisses;
    /** Calls to plugins' rules, those for previews included. */
    public long extensionCalls;
    /** Intents of plugins' brains that would have been refused as orders. */
    public long refusedIntents;
}
