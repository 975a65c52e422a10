package dev.warhost.api;

/** A rectangle of whole cells. */
public record Zone(int x, int y, int width, int height) {
    public boolean contains(Unit unit) {
        return unit.x() >= x && unit.x() < x + width && unit.y() >= y && unit.y() < y + height;
    }
}
