package dev.warhost.protocol.client;

import static java.util.Objects.requireNonNullElse;

import dev.warhost.protocol.message.Frame.Update;

/** Where something was last said to be, when, and how it was moving. A tick without news costs nothing. */
record Course(int since, double x, double y, double velocityX, double velocityY) {
    Course after(Update update, int tick) {
        if (update.x() == null && update.y() == null) {
            return this;
        }
        return new Course(
                tick,
                requireNonNullElse(update.x(), x),
                requireNonNullElse(update.y(), y),
                update.velocityX(),
                update.velocityY());
    }

    double xAt(int tick) {
        return x + velocityX * (tick - since);
    }

    double yAt(int tick) {
        return y + velocityY * (tick - since);
    }
}
