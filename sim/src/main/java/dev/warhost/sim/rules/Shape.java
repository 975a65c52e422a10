package dev.warhost.sim.rules;

import dev.warhost.sim.space.Fixed;

/**
 * The area that an ability strikes. A line or a cone starts at the user, points at the aim, and is as long as the range.
 *
 * @param size a circle's radius or a line's width, in fixed point; a cone's opening, in degrees
 */
public record Shape(Form form, int size) {
    public static final Shape SINGLE = new Shape(Form.SINGLE, 0);
    public static final int MAX_RADIUS = 32 * Fixed.CELL;
    public static final int MAX_WIDTH = 16 * Fixed.CELL;
    public static final int MAX_ANGLE = 180;

    public enum Form {
        SINGLE,
        CIRCLE,
        LINE,
        CONE
    }

    /** Whether the aim only gives it a direction. */
    public boolean isAimedAway() {
        return form == Form.LINE || form == Form.CONE;
    }

    public static Shape circle(int radius) {
        return new Shape(Form.CIRCLE, radius);
    }
}
