package dev.warhost.protocol.wire;

/** A light on its way to an encoder, in the measures of a {@link UnitRecord}. One instance serves light after light. */
public final class LightRecord {
    public int id;
    public int kind;
    public int x;
    public int y;
    public int velocityX;
    public int velocityY;

    /** The id of its owner, or 0 if the viewer may not know it. */
    public int source;

    public boolean baked;
}
