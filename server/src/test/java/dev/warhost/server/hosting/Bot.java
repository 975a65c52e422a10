package dev.warhost.server.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.protocol.client.Picture;
import dev.warhost.protocol.message.ClientMessage;
import dev.warhost.protocol.message.ClientMessage.Order;
import dev.warhost.protocol.message.Frame;
import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.wire.Limits;
import dev.warhost.server.socket.MemoryLink;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;

/** A client on a {@link Table}: the shipped decoder behind the real outbox. */
final class Bot {
    final String seat;
    final ClientMessage.Hello hello;
    final MemoryLink link;
    final Session session;
    final Picture picture = new Picture();
    final List<MemoryLink.Message> raw = new ArrayList<>();
    final List<ServerMessage> messages = new ArrayList<>();
    ClientMessage.Camera camera;
    Consumer<ClientMessage.Command> onCommand = command -> {};
    boolean acknowledges = true;
    long seq;
    long querySeq;

    /** Where the messages of the latest {@link #read} start. */
    int freshFrom;

    Bot(BattleHandle battle, String seat, ClientMessage.Hello hello) {
        this.seat = seat;
        this.hello = hello;
        camera = hello.camera();
        link = new MemoryLink(hello.window());
        session = battle.join(seat, hello, link);
        link.onDrained = session::drained;
        link.onUnblocked = session::unblocked;
    }

    void read(Duration passed) {
        freshFrom = messages.size();
        link.advance(passed);
        do {
            if (acknowledges) {
                link.ack(messages.size());
            }
        } while (readOnce());
    }

    private boolean readOnce() {
        List<MemoryLink.Message> unread = link.read();
        for (MemoryLink.Message message : unread) {
            assertThat(message.payload().length).isLessThanOrEqualTo(Limits.MAX_SERVER_MESSAGE_BYTES);
            raw.add(message);
            messages.add(feed(picture, message));
        }
        return !unread.isEmpty();
    }

    static ServerMessage feed(Picture picture, MemoryLink.Message message) {
        return message.binary()
                ? picture.acceptBinary(ByteBuffer.wrap(message.payload()))
                : picture.acceptText(message.text());
    }

    void look(ClientMessage.Camera where) {
        camera = where;
        session.look(where);
    }

    void order(Order order) {
        submit(order.withSeq(++seq));
    }

    void ready() {
        submit(new ClientMessage.Ready(++seq));
    }

    void endTurn() {
        submit(new ClientMessage.EndTurn(++seq, null));
    }

    void signal(ClientMessage.Signal signal) {
        submit(signal.withSeq(++seq));
    }

    void ask(ClientMessage.Query query) {
        session.ask(query.withSeq(++querySeq));
    }

    void resign() {
        submit(new ClientMessage.Resign(++seq));
    }

    private void submit(ClientMessage.Command command) {
        onCommand.accept(command);
        session.submit(command);
    }

    <T> List<T> all(Class<T> type) {
        return messages.stream().filter(type::isInstance).map(type::cast).toList();
    }

    <T> T last(Class<T> type) {
        List<T> all = all(type);
        return all.get(all.size() - 1);
    }

    List<Frame> freshFrames() {
        return messages.subList(freshFrom, messages.size()).stream()
                .filter(Frame.class::isInstance)
                .map(Frame.class::cast)
                .toList();
    }

    List<Frame.Event> events() {
        return all(Frame.class).stream()
                .flatMap(frame -> frame.events().stream())
                .toList();
    }

    List<String> types() {
        return messages.stream()
                .map(message -> message.getClass().getSimpleName())
                .toList();
    }

    /** Each result's code, or "ok". */
    List<String> results() {
        return all(ServerMessage.Result.class).stream()
                .map(result -> result.ok() ? "ok" : result.error().code())
                .toList();
    }

    List<String> bytes() {
        return raw.stream()
                .map(message -> message.binary() ? HexFormat.of().formatHex(message.payload()) : message.text())
                .toList();
    }
}
