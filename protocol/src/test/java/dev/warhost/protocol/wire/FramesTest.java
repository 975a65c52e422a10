package dev.warhost.protocol.wire;

import static dev.warhost.protocol.wire.RandomRecords.CELL;
import static dev.warhost.protocol.wire.RandomRecords.NAMES;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.sun.management.ThreadMXBean;
import dev.warhost.protocol.message.Encoding;
import dev.warhost.protocol.message.Frame;
import dev.warhost.protocol.message.Frame.Details;
import dev.warhost.protocol.message.Frame.Event;
import dev.warhost.protocol.message.Frame.Leave;
import dev.warhost.protocol.message.Frame.UnitEnter;
import dev.warhost.protocol.message.Frame.UnknownEnter;
import dev.warhost.protocol.message.Frame.Update;
import dev.warhost.protocol.wire.FrameWriter.Section;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FramesTest {
    private final BinaryFrames reader = RandomRecords.reader();

    private static List<byte[]> messages(Parts parts) {
        List<byte[]> messages = new ArrayList<>();
        for (int part = 0; part < parts.count(); part++) {
            messages.add(Arrays.copyOfRange(parts.bytes(), part == 0 ? 0 : parts.end(part - 1), parts.end(part)));
        }
        return messages;
    }

    private Frame decode(Encoding encoding, byte[] message) {
        return encoding == Encoding.BINARY
                ? reader.read(ByteBuffer.wrap(message))
                : (Frame) ServerMessages.decode(new String(message, UTF_8));
    }

    private Frame decodeHex(String hex) {
        return decode(Encoding.BINARY, HexFormat.of().parseHex(hex.replace(" ", "")));
    }

    private static UnitRecord walker() {
        UnitRecord unit = new UnitRecord();
        unit.id = 0x01020304;
        unit.team = 1;
        unit.x = 5 * CELL + CELL / 2;
        unit.y = 2 * CELL;
        unit.velocityX = 614;
        unit.velocityY = -614;
        unit.health = 100;
        return unit;
    }

    /** One record in each section. */
    private static void writeSample(FrameWriter writer, Records records, UnitRecord unit) {
        records.clear();
        records.enter(unit);
        records.update(unit, Records.MOTION);
        records.hit(unit.x, unit.y, unit.id, 0, 12, 88, HitCause.ABILITY);
        records.leave(7, LeaveReason.CULLED);
        writer.begin(300, false);
        writer.append(Section.ENTER, records, 0, 1);
        writer.append(Section.UPDATE, records, 1, 2);
        writer.append(Section.EVENTS, records, 2, 3);
        writer.append(Section.LEAVE, records, 3, 4);
        writer.finish();
    }

    private static void writeTheOtherRecords(Records records, UnitRecord unit, LightRecord light, int[] path) {
        unit.statuses.clear();
        unit.statuses.add(1, 2, 300);
        unit.cooldowns.clear();
        unit.cooldowns.add(1, 300);
        unit.energy = 5;
        unit.actions = 1;
        unit.inside = 9;
        records.update(unit, unit.details() | Records.TEAM);
        records.enterProp(1, 0, 0, 0, 5, 0, false);
        records.updateProp(1, 4, CELL, true, Records.HEALTH | Records.PADDING | Records.OPEN);
        records.enterCell(2, 0, 0, 0);
        records.updateCell(2, 1);
        records.enterLight(light);
        records.updateLight(light, Records.MOTION | Records.BAKED | Records.LIGHT_KIND);
        records.hit(0, 0, 1, 2, 3, 4, HitCause.CELL);
        records.healed(0, 0, 1, 2, 3, 4);
        records.status(0, 0, 1, 2, 0, 1, 9);
        records.moved(1, 0, 0, path, Limits.MAX_MOVED_POINTS, true);
        records.summoned(0, 0, 1, 2);
        records.entered(0, 0, 1, 2);
        records.left(0, 0, 1, 2);
        records.converted(0, 0, 1, 0);
    }

    private static byte[] sample(Encoding encoding) {
        FrameWriter writer = new FrameWriter(encoding);
        writeSample(writer, Records.of(encoding, NAMES), walker());
        return messages(writer).get(0);
    }

    @Test
    void theBinaryLayoutIsFixed() {
        assertThat(HexFormat.of().formatHex(sample(Encoding.BINARY)))
                .isEqualTo(("10 ac02"
                                + "01 1300 49 01 04030201 005800 002000 00 01 64 cc09 cb09"
                                + "02 0f00 39 04030201 005800 002000 cc09 cb09"
                                + "03 1200 44 02 005800 002000 04030201 00000000 0c 58"
                                + "04 0500 12 07000000")
                        .replace(" ", ""));
    }

    @Test
    void theJsonLayoutIsFixed() {
        assertThat(new String(sample(Encoding.JSON), UTF_8).replace('"', '\''))
                .isEqualTo("{'type':'frame','tick':300,"
                        + "'enter':[{'id':16909060,'type':'unit','kind':'soldier','team':'blü','x':5.5,'y':2,'health':100}],"
                        + "'update':[{'id':16909060,'x':5.5,'y':2}],"
                        + "'events':[{'type':'hit','x':5.5,'y':2,'target':16909060,'damage':12,'health':88}],"
                        + "'leave':[{'id':7,'reason':'culled'}]}");
    }

    @ParameterizedTest
    @EnumSource
    void randomRangesOfRandomRecordsArriveWholeAndInOrder(Encoding encoding) {
        Random random = new Random(1);
        FrameWriter writer = new FrameWriter(encoding);
        RandomRecords source = new RandomRecords(encoding, random);
        int splitFrames = 0;
        for (int round = 0; round < 60; round++) {
            int tick = random.nextInt(Integer.MAX_VALUE) >> random.nextInt(31);
            boolean reset = random.nextBoolean();
            List<Object> expected = new ArrayList<>();
            source.records.clear();
            writer.begin(tick, reset);
            for (Section section : Section.values()) {
                for (int ranges = random.nextInt(4); ranges > 0; ranges--) {
                    source.write(section); // Another client's record.
                    int from = source.records.count();
                    for (int count = random.nextInt(round % 2 == 0 ? 3 : 600); count > 0; count--) {
                        expected.add(source.write(section));
                    }
                    writer.append(section, source.records, from, source.records.count());
                }
            }
            writer.finish();

            List<byte[]> messages = messages(writer);
            List<Object> actual = new ArrayList<>();
            for (int part = 0; part < messages.size(); part++) {
                boolean more = part < messages.size() - 1;
                Frame frame = decode(encoding, messages.get(part));
                assertThat(messages.get(part)).hasSizeBetween(more ? 14 * 1024 : 1, Limits.MAX_SERVER_MESSAGE_BYTES);
                assertThat(List.of(frame.tick(), frame.reset(), frame.more()))
                        .isEqualTo(List.of(tick, reset && part == 0, more));
                Stream.of(frame.enter(), frame.update(), frame.events(), frame.leave())
                        .forEach(actual::addAll);
            }
            assertThat(actual).isEqualTo(expected);
            assertThat(writer.isEmpty()).isEqualTo(expected.isEmpty());
            splitFrames += messages.size() > 1 ? 1 : 0;
        }
        assertThat(splitFrames).isGreaterThan(20);
    }

    @ParameterizedTest
    @EnumSource
    void noMessageIsOverTheLimitWhereverASectionStarts(Encoding encoding) {
        FrameWriter writer = new FrameWriter(encoding);
        Records records = Records.of(encoding, NAMES);
        UnitRecord unit = walker();
        for (int padding = 16_000; padding < 16_200; padding++) {
            unit.extrasJson = UnitRecord.extras("x".repeat(padding), null, null);
            records.clear();
            records.enter(unit);
            for (int id = 1; id <= 100; id++) {
                records.leave(id, LeaveReason.DIED);
            }
            writer.begin(Integer.MAX_VALUE, true);
            writer.append(Section.ENTER, records, 0, 1);
            writer.append(Section.UPDATE, records, 1, 4);
            writer.append(Section.LEAVE, records, 4, records.count());
            writer.finish();
            assertThat(messages(writer)).hasSize(2).allMatch(bytes -> bytes.length <= Limits.MAX_SERVER_MESSAGE_BYTES);
        }
    }

    @ParameterizedTest
    @EnumSource
    void misuseIsRefused(Encoding encoding) {
        FrameWriter writer = new FrameWriter(encoding);
        Records records = Records.of(encoding, NAMES);
        UnitRecord giant = walker();
        giant.extrasJson = UnitRecord.extras("x".repeat(Limits.MAX_SERVER_MESSAGE_BYTES), null, null);
        records.enter(giant);
        records.leave(1, LeaveReason.DIED);
        writer.begin(1, false);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> writer.append(Section.ENTER, records, 0, 1))
                .withMessageContaining("does not fit");
        writer.append(Section.LEAVE, records, 1, 2);
        assertThatIllegalStateException()
                .isThrownBy(() -> writer.append(Section.UPDATE, records, 1, 2))
                .withMessage("UPDATE may not follow LEAVE");
    }

    @ParameterizedTest
    @EnumSource
    void writingAllocatesNothing(Encoding encoding) {
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        FrameWriter writer = new FrameWriter(encoding);
        Records records = Records.of(encoding, NAMES);
        UnitRecord unit = walker();
        LightRecord light = new LightRecord();
        int[] path = new int[2 * Limits.MAX_MOVED_POINTS];
        Runnable frame = () -> {
            writeSample(writer, records, unit);
            writeTheOtherRecords(records, unit, light, path);
        };
        frame.run();
        frame.run();
        long before = threads.getCurrentThreadAllocatedBytes();
        int frames = 10_000;
        for (int i = 0; i < frames; i++) {
            frame.run();
        }
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(frames);
    }

    @Test
    void aJsonPositionIsCloseAndStaysInItsCell() {
        FrameWriter writer = new FrameWriter(Encoding.JSON);
        Records records = Records.of(Encoding.JSON, NAMES);
        for (int fraction = 0; fraction < CELL; fraction++) {
            records.miss(9 * CELL + fraction, 0, 1, 0);
        }
        writer.begin(0, false);
        writer.append(Section.EVENTS, records, 0, CELL);
        writer.finish();
        List<Event> events = messages(writer).stream()
                .flatMap(message -> decode(Encoding.JSON, message).events().stream())
                .toList();
        for (int fraction = 0; fraction < CELL; fraction++) {
            double truth = 9 + (double) fraction / CELL;
            assertThat(events.get(fraction).x()).isBetween(truth - 0.01, Math.min(truth + 0.01, 9.99));
        }
    }

    @Test
    void whatALaterReleaseAddsToBinaryIsSkipped() {
        assertThat(decodeHex("20 ffff")).isNull();
        Frame frame = decodeHex("1c 05"
                + "09 0200 ffff" // a section
                + "01 2100 30 07 02000000 001000 002000 ff" // an entity type
                + "        4e 01 03000000 001000 002000 00 00 09 818040 0a ff" // a field in the mask
                + "02 0a00 26 03000000 08 808040 ff" // the same in an update
                + "03 0900 20 63 001000 002000 ff" // an event type
                + "04 0600 17 02000000 ff"); // a reason
        assertThat(frame.enter())
                .containsExactly(
                        new UnknownEnter(2, 1, 2),
                        new UnitEnter(3, "soldier", "red", 1, 2, 0, 0, 9, 10, null, null, null, null, Details.NONE));
        assertThat(frame.update())
                .containsExactly(new Update(3, null, null, 0, 0, 8, Details.NONE, null, null, null, null, null));
        assertThat(frame.events()).isEmpty();
        assertThat(frame.leave()).containsExactly(new Leave(2, Frame.UNKNOWN));
    }

    @Test
    void aTruncatedMessageIsRefusedUnlessItEndsBetweenSections() {
        byte[] whole = sample(Encoding.BINARY);
        List<Integer> sectionStarts = List.of(3, 25, 43, 64);
        for (int length = 0; length < whole.length; length++) {
            byte[] cut = Arrays.copyOf(whole, length);
            if (!sectionStarts.contains(length)) {
                assertThatIllegalArgumentException()
                        .isThrownBy(() -> decode(Encoding.BINARY, cut))
                        .withMessageContaining("the message is cut short");
            }
        }
    }

    @Test
    void otherMalformedFramesNameTheirFault() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> decodeHex("10 05 04 0300 08 0700"))
                .withMessageContaining("at byte 8: the record is cut short");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> decodeHex("10 05 01 0f00 38 01 03000000 001000 002000 09 00 01"))
                .withMessageContaining("kind 9 has not been described");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> decodeHex("10 ffffffffffffffffffff"))
                .withMessageContaining("varint");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ServerMessages.decode("{\"type\":\"frame\",\"tick\":1,\"leave\":[{}]}"))
                .withMessageContaining("id");
    }
}
