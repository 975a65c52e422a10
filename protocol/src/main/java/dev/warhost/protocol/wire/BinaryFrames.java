package dev.warhost.protocol.wire;

import static dev.warhost.protocol.wire.Records.has;

import dev.warhost.protocol.message.Frame;
import dev.warhost.protocol.message.Frame.Enter;
import dev.warhost.protocol.message.Frame.Event;
import dev.warhost.protocol.message.Frame.Leave;
import dev.warhost.protocol.message.Frame.Update;
import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.message.ServerMessage.TeamInfo;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads one connection's frames as {@link BinaryLayout} describes them, and turns their indexes back into names. */
public final class BinaryFrames {
    private static final List<String> LEAVE_REASONS = WireName.ofAll(LeaveReason.values());

    private final Glossary names;
    private final BinaryEntities entityReader;
    private final BinaryEvents eventReader;

    private interface RecordReader<T> {
        /** Returns null for a record to skip. */
        @Nullable
        T read(Cursor body, int bits);
    }

    public BinaryFrames(List<TeamInfo> teams) {
        names = new Glossary(teams);
        entityReader = new BinaryEntities(names);
        eventReader = new BinaryEvents(names);
    }

    /** Takes in the names that a description gives. Any other message is passed over. */
    public void learn(ServerMessage message) {
        names.learn(message);
    }

    /**
     * Returns null for a message that is not a frame.
     *
     * @throws IllegalArgumentException if it is malformed
     */
    public @Nullable Frame read(ByteBuffer bytes) {
        Cursor message = new Cursor(bytes);
        int head = message.u8();
        if (head >> BinaryLayout.TYPE_SHIFT != BinaryLayout.FRAME) {
            return null;
        }
        int tick = message.varint();
        List<Enter> enter = List.of();
        List<Update> update = List.of();
        List<Event> events = List.of();
        List<Leave> leave = List.of();
        while (message.hasMore()) {
            int tag = message.u8();
            Cursor section = message.take("section", message.u16());
            switch (tag) {
                case BinaryLayout.ENTER -> enter = records(section, entityReader::enter);
                case BinaryLayout.UPDATE -> update = records(section, entityReader::update);
                case BinaryLayout.EVENTS -> events = records(section, eventReader::read);
                case BinaryLayout.LEAVE -> leave = records(section, BinaryFrames::leave);
                default -> {}
            }
        }
        return new Frame(
                tick, has(head, BinaryLayout.RESET), has(head, BinaryLayout.MORE), enter, update, events, leave);
    }

    private static <T> List<T> records(Cursor section, RecordReader<T> reader) {
        List<T> records = new ArrayList<>();
        while (section.hasMore()) {
            int head = section.varint();
            int length = head >> BinaryLayout.LENGTH_SHIFT;
            T record = reader.read(section.take("record", length), head - (length << BinaryLayout.LENGTH_SHIFT));
            if (record != null) {
                records.add(record);
            }
        }
        return List.copyOf(records);
    }

    private static Leave leave(Cursor body, int bits) {
        return new Leave(body.u32(), WireName.numbered(LEAVE_REASONS, bits));
    }
}
