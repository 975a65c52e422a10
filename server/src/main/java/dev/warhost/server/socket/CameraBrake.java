package dev.warhost.server.socket;

import dev.warhost.protocol.message.ClientMessage.Camera;
import dev.warhost.server.limits.Limit;
import dev.warhost.server.limits.Limiter;
import dev.warhost.server.limits.TokenBucket;
import org.jspecify.annotations.Nullable;

/**
 * Slows a camera that jumps about. A move costs the area that it uncovers, as all that stands there must be sent whole.
 * One that cannot be paid for is held back and not dropped, so the client always ends up with the view that it wants.
 */
final class CameraBrake {
    private final TokenBucket jumps;
    private final double largestArea;
    private @Nullable Camera granted;
    private @Nullable Camera wanted;

    CameraBrake(Limiter limiter, long nowNs) {
        jumps = limiter.bucket(Limit.CAMERA_JUMPS, nowNs);
        largestArea = Math.pow(limiter.get(Limit.CAMERA), 2);
    }

    /** It takes the place of any that is held back. */
    void want(Camera camera) {
        wanted = camera;
    }

    boolean isHolding() {
        return wanted != null;
    }

    /** Returns the wanted camera once it can be paid for, and otherwise null. */
    @Nullable
    Camera release(long nowNs) {
        if (wanted == null || !jumps.take(uncoveredArea(wanted) / largestArea, nowNs)) {
            return null;
        }
        granted = wanted;
        wanted = null;
        return granted;
    }

    private double uncoveredArea(Camera next) {
        double kept = granted == null
                ? 0
                : overlap(granted.x() - next.x(), granted.width(), next.width())
                        * overlap(granted.y() - next.y(), granted.height(), next.height());
        return next.width() * next.height() - kept;
    }

    /** How much of a stretch that starts at the offset lies within one that starts at 0. */
    private static double overlap(double offset, double length, double otherLength) {
        return Math.max(0, Math.min(offset + length, otherLength) - Math.max(offset, 0));
    }
}
