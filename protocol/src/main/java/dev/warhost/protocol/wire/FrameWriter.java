package dev.warhost.protocol.wire;

import dev.warhost.protocol.message.Encoding;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Assembles one client's frame from ranges of shared {@link Records}, and cuts it between records into messages of at
 * most 16 KiB. One thread uses a writer for client after client, and it allocates nothing once it has grown.
 */
public final class FrameWriter implements Parts {
    /** In the order that a frame has them. */
    public enum Section {
        ENTER,
        UPDATE,
        EVENTS,
        LEAVE
    }

    private static final int ROOM_BYTES = Limits.MAX_SERVER_MESSAGE_BYTES - Envelope.MAX_OVERHEAD_BYTES;

    private final Envelope envelope;
    private final Bytes out = new Bytes();
    private int[] ends = new int[4];
    private int count;
    private int tick;
    private int messageStart;
    private int sectionStart;

    /** Null until the current message has a record. */
    private @Nullable Section openSection;

    private final int[] recordsBySection = new int[Section.values().length];
    private boolean empty = true;

    public FrameWriter(Encoding encoding) {
        envelope = encoding == Encoding.BINARY ? new Envelope.Binary() : new Envelope.Text();
    }

    /** Forgets the previous frame, finished or not. */
    public void begin(int tick, boolean reset) {
        this.tick = tick;
        out.size = 0;
        count = 0;
        empty = true;
        Arrays.fill(recordsBySection, 0);
        openMessage(reset);
    }

    /** Copies the records from {@code from} up to {@code to}, which are in this writer's encoding. */
    public void append(Section section, Records records, int from, int to) {
        recordsBySection[section.ordinal()] += to - from;
        int next = from;
        while (next < to) {
            int end = records.fit(next, to, messageStart + ROOM_BYTES - out.size);
            if (end > next) {
                enterSection(section);
                out.put(records.out.array, records.offset(next), records.offset(end) - records.offset(next));
                next = end;
            } else if (openSection != null) {
                closeMessage(true);
                openMessage(false);
            } else {
                throw new IllegalArgumentException("a record of " + (records.offset(next + 1) - records.offset(next))
                        + " bytes does not fit in a message");
            }
        }
    }

    /** Whether no record was appended since {@link #begin}. */
    public boolean isEmpty() {
        return empty;
    }

    /** How many more entities the frame enters than it leaves. */
    public int entitiesGained() {
        return recordsBySection[Section.ENTER.ordinal()] - recordsBySection[Section.LEAVE.ordinal()];
    }

    /** Completes the last message. The {@link Parts} are valid from now until the next {@link #begin}. */
    public void finish() {
        closeMessage(false);
    }

    private void enterSection(Section section) {
        if (section == openSection) {
            return;
        }
        if (openSection != null) {
            if (section.compareTo(openSection) < 0) {
                throw new IllegalStateException(section + " may not follow " + openSection);
            }
            envelope.closeSection(out, sectionStart);
        }
        sectionStart = out.size;
        envelope.openSection(out, section);
        openSection = section;
        empty = false;
    }

    private void openMessage(boolean reset) {
        messageStart = out.size;
        openSection = null;
        envelope.openMessage(out, tick, reset);
    }

    private void closeMessage(boolean more) {
        if (openSection != null) {
            envelope.closeSection(out, sectionStart);
        }
        envelope.closeMessage(out, messageStart, more);
        if (count == ends.length) {
            ends = Arrays.copyOf(ends, count * 2);
        }
        ends[count++] = out.size;
    }

    @Override
    public boolean binary() {
        return envelope instanceof Envelope.Binary;
    }

    @Override
    public byte[] bytes() {
        return out.array;
    }

    @Override
    public int count() {
        return count;
    }

    @Override
    public int end(int part) {
        return ends[part];
    }
}
