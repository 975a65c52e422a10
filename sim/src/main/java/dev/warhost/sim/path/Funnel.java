package dev.warhost.sim.path;

import dev.warhost.sim.state.LongList;
import dev.warhost.sim.state.StateSink;

/**
 * Finds the shortest line through a row of gates, a step at a time.
 *
 * <p>From the last corner, the gates so far leave a wedge of directions open, and each new gate can only narrow it. When
 * a gate lies wholly to one side, the line must bend round the post that bounds the wedge on that side: the post is the
 * next corner, and the scan goes on from there.
 */
final class Funnel {
    private final LongList leftPosts = new LongList();
    private final LongList rightPosts = new LongList();
    private final LongList corners = new LongList();

    private int gate;
    // The gates whose posts bound the wedge.
    private int leftBound;
    private int rightBound;

    void restart(long start) {
        leftPosts.clear();
        rightPosts.clear();
        corners.clear();
        corners.add(start);
        openWedgeAt(0);
    }

    void addGate(long leftPost, long rightPost) {
        leftPosts.add(leftPost);
        rightPosts.add(rightPost);
    }

    /** Adds a gate with no width. The line has a corner there. */
    void addPoint(long point) {
        addGate(point, point);
    }

    /** Looks at one gate, and tells whether the line is complete. The last gate must be a point. */
    boolean step() {
        long eye = corners.last();
        long left = leftPosts.get(leftBound);
        long right = rightPosts.get(rightBound);
        long newLeft = leftPosts.get(gate);
        long newRight = rightPosts.get(gate);
        if (Geometry.leftOf(eye, newRight, left) > 0 && gate != leftBound) {
            bendAt(left, leftBound);
        } else if (Geometry.leftOf(eye, newLeft, right) < 0 && gate != rightBound) {
            bendAt(right, rightBound);
        } else if (newLeft == newRight) {
            bendAt(newLeft, gate);
        } else {
            if (Geometry.leftOf(eye, newLeft, left) <= 0) {
                leftBound = gate;
            }
            if (Geometry.leftOf(eye, newRight, right) >= 0) {
                rightBound = gate;
            }
            gate++;
        }
        return gate == leftPosts.size();
    }

    /** Counts the start, which is corner 0. */
    int cornerCount() {
        return corners.size();
    }

    long corner(int index) {
        return corners.get(index);
    }

    void traverse(StateSink sink) {
        leftPosts.traverse("leftPosts", sink);
        rightPosts.traverse("rightPosts", sink);
        corners.traverse("corners", sink);
        gate = sink.value("gate", gate);
        leftBound = sink.value("leftBound", leftBound);
        rightBound = sink.value("rightBound", rightBound);
    }

    private void bendAt(long post, int gateOfPost) {
        if (post != corners.last()) {
            corners.add(post);
        }
        openWedgeAt(gateOfPost + 1);
    }

    private void openWedgeAt(int firstGate) {
        gate = firstGate;
        leftBound = firstGate;
        rightBound = firstGate;
    }
}
