package dev.warhost.api;

import java.util.List;
import java.util.Optional;

/** The battle, read-only, as one side knows it. Each kind of rule says whose side that is. */
public interface View {
    /** Rules time, in ticks since the start. */
    int now();

    /** Counts from 1. In real time a round passes in the scenario's {@code roundLength}. */
    int round();

    int width();

    int height();

    /** False off the map. */
    boolean sees(double x, double y);

    /** As far as the side knows. False off the map. */
    boolean isWalkable(double x, double y);

    /** The name of the cell effect that the side sees there. */
    Optional<String> cellEffect(double x, double y);

    /** All of the scenario's, in its order. */
    List<Team> teams();

    Team team(String name);

    /** Every living unit that the side sees, by id. It visits the whole battle: prefer {@link #unitsWithin}. */
    List<Unit> units();

    /** The living units on the map that the side sees within a radius of up to 128, nearest first, and then by id. */
    List<Unit> unitsWithin(double x, double y, double radius);
}
