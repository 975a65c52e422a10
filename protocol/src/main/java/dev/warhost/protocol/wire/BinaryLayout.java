package dev.warhost.protocol.wire;

/**
 * The layout of a binary frame, and its numbers.
 *
 * <pre>
 * message  u8 (type &lt;&lt; 4 | flags), varint tick, section*
 * section  u8 tag, u16 length, record*
 * record   varint (length &lt;&lt; 2 | bits), body
 *
 * enter    u8 entity type, id, place, then by type:
 *            unit   varint kind, varint team, varint health, [bit 1: velocity], [bit 2: masked]
 *            prop   varint kind, varint padding, [bit 1: varint health], [bit 2: u8 open]
 *            cell   varint kind
 *            light  varint kind, id source, [bit 1: velocity]; bit 2: it is baked
 * update   id, [bit 1: place, velocity], [bit 2: varint health], [if the body goes on: masked]
 * leave    id; the bits are the reason
 * event    u8 event type, place, then by type:
 *            ability     id unit, varint ability, id target, [bit 1: place aim]
 *            hit         id target, id source, varint damage, varint health, [bit 1: u8 cause]
 *            miss        id target, id source
 *            died        id unit, id killer
 *            order-done  id unit, varint seq, u8 reason
 *            healed      id target, id source, varint amount, varint health
 *            status      id target, id source, status
 *            moved       id unit, varint kind, varint team, varint count, offset*; bit 1: it was forced
 *            summoned    id unit, id source
 *            entered     id unit, id carrier
 *            left        id unit, id carrier
 *            converted   id unit, varint team
 *            unreachable id unit, varint seq, place aim
 *
 * masked   varint mask, then for each of its bits:
 *               1  varint maxHealth
 *               2  varint radius
 *               4  varint length, JSON
 *               8  varint count, status*
 *              16  varint actions, varint moves in hundredths
 *              32  varint count, (varint ability, varint until)*
 *              64  varint energy
 *             128  id carrier
 *             256  varint team
 *             512  varint padding
 *            1024  u8 baked
 *            2048  varint light kind
 *            4096  varint cell kind
 *            8192  varint members
 *           16384  u8 open
 *
 * id        u32; 0 for none
 * place     u24 x, u24 y, in 1/4096 cell
 * velocity  zigzag x, zigzag y, in 1/4096 cell a tick
 * offset    zigzag x, zigzag y, in 1/4096 cell from the point before; the first is from the event's place
 * status    varint status, varint stacks, varint until; 0 for a lasting one
 * </pre>
 *
 * Fixed-width numbers are little-endian. Later releases add types and tags, and add fields at the end of a body, so a
 * reader takes what it knows and moves on by the length.
 */
final class BinaryLayout {
    static final int TYPE_SHIFT = 4;
    static final int FRAME = 1;
    static final int RESET = 1;
    static final int MORE = 2;

    static final int ENTER = 1;
    static final int UPDATE = 2;
    static final int EVENTS = 3;
    static final int LEAVE = 4;

    static final int LENGTH_SHIFT = 2;

    static final int UNIT = 1;
    static final int PROP = 2;
    static final int CELL = 3;
    static final int LIGHT = 4;

    static final int MOVING = 1;
    static final int HAS_MASK = 2;
    static final int HAS_HEALTH = 1;
    static final int IS_DOOR = 2;
    static final int IS_BAKED = 2;

    /** The fields of {@link Records} are an update's two bits with the mask above them. These fill their gaps. */
    static final int MASK_SHIFT = 2;

    static final int MAX_HEALTH = 1 << 2;
    static final int RADIUS = 1 << 3;
    static final int EXTRAS = 1 << 4;
    static final int CELL_KIND = 1 << 14;

    static final int ABILITY = 1;
    static final int HIT = 2;
    static final int MISS = 3;
    static final int DIED = 4;
    static final int ORDER_DONE = 5;
    static final int HEALED = 6;
    static final int STATUS = 7;
    static final int MOVED = 8;
    static final int SUMMONED = 9;
    static final int ENTERED = 10;
    static final int LEFT = 11;
    static final int CONVERTED = 12;
    static final int UNREACHABLE = 13;

    static final int AIMED = 1;
    static final int HAS_CAUSE = 1;
    static final int FORCED = 1;

    private BinaryLayout() {}
}
