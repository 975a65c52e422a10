package dev.warhost.server.recording;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.warhost.protocol.client.Picture;
import dev.warhost.protocol.message.Frame;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Shows footage through the shipped client's decoder, with no simulation. */
final class Screen {
    final Picture picture = new Picture();
    final List<Frame> frames = new ArrayList<>();

    static List<byte[]> messagesOf(byte[] footage) {
        List<byte[]> messages = new ArrayList<>();
        ByteBuffer rest = Layout.numbers(footage);
        while (rest.hasRemaining()) {
            byte[] message = new byte[rest.getInt()];
            rest.get(message);
            messages.add(message);
        }
        return messages;
    }

    static boolean isText(byte[] message) {
        return message[0] == '{';
    }

    /** Plays from the start, and so passes over every keyframe but the first of each process. */
    Screen watch(List<Entry> entries) {
        boolean wantsKeyframe = true;
        for (Entry entry : entries) {
            wantsKeyframe |= entry instanceof Entry.Resumed;
            if (entry instanceof Entry.Footage footage) {
                boolean keyframe = footage.part() == Entry.Footage.Part.KEYFRAME;
                if (!keyframe || wantsKeyframe) {
                    show(footage.messages());
                }
                wantsKeyframe &= !keyframe;
            }
        }
        return this;
    }

    Screen show(byte[] footage) {
        for (byte[] message : messagesOf(footage)) {
            if (isText(message)) {
                picture.acceptText(new String(message, UTF_8));
            } else {
                frames.add((Frame) picture.acceptBinary(ByteBuffer.wrap(message)));
            }
        }
        return this;
    }

    /** Every unit, prop, cell effect and light. */
    Set<Record> things() {
        Set<Record> things = new HashSet<>();
        Stream.of(picture.entities(), picture.props(), picture.cells(), picture.lights())
                .forEach(things::addAll);
        return things;
    }

    List<Frame.Event> events() {
        return frames.stream().flatMap(frame -> frame.events().stream()).toList();
    }
}
