package dev.warhost.protocol.client;

import dev.warhost.protocol.message.Frame;
import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.message.ServerMessage.CellKindInfo;
import dev.warhost.protocol.message.ServerMessage.Ended;
import dev.warhost.protocol.message.ServerMessage.GroundInfo;
import dev.warhost.protocol.message.ServerMessage.KindInfo;
import dev.warhost.protocol.message.ServerMessage.LightKindInfo;
import dev.warhost.protocol.message.ServerMessage.MapInfo;
import dev.warhost.protocol.message.ServerMessage.Objective;
import dev.warhost.protocol.message.ServerMessage.Objectives;
import dev.warhost.protocol.message.ServerMessage.Pace;
import dev.warhost.protocol.message.ServerMessage.PropKindInfo;
import dev.warhost.protocol.message.ServerMessage.Sky;
import dev.warhost.protocol.message.ServerMessage.StatusKindInfo;
import dev.warhost.protocol.message.ServerMessage.Synced;
import dev.warhost.protocol.message.ServerMessage.TerrainRuns;
import dev.warhost.protocol.message.ServerMessage.Turn;
import dev.warhost.protocol.message.ServerMessage.Welcome;
import dev.warhost.protocol.wire.BinaryFrames;
import dev.warhost.protocol.wire.ServerMessages;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What one client knows of a battle, rebuilt from the server's messages alone. It needs no socket: give it every
 * message in order. A welcome starts it afresh. One thread at a time may use it.
 *
 * <p>A malformed message gets an {@link IllegalArgumentException}, and one that contradicts those before it an {@link
 * IllegalStateException}. After either, the picture cannot be trusted until the next welcome.
 */
public final class Picture {
    private final Map<String, KindInfo> kinds = new HashMap<>();
    private final Map<String, PropKindInfo> propKinds = new HashMap<>();
    private final Map<String, CellKindInfo> cellKinds = new HashMap<>();
    private final Map<String, LightKindInfo> lightKinds = new HashMap<>();
    private final Map<String, StatusKindInfo> statusKinds = new HashMap<>();
    private final Map<Integer, Track> tracks = new LinkedHashMap<>();

    private BinaryFrames binaryFrames = new BinaryFrames(List.of());
    private @Nullable Welcome welcome;
    private @Nullable Turn turn;
    private @Nullable Sky sky;
    private List<Objective> objectives = List.of();
    private @Nullable Ended ended;
    private byte[] grounds = new byte[0];
    private int tick;
    private double pace = 1;
    private boolean synced;
    private boolean midTick;

    public Picture() {}

    /** Applies a text message and returns it, or null if its type is unknown. */
    public @Nullable ServerMessage acceptText(String text) {
        return apply(ServerMessages.decode(text));
    }

    /** Applies a binary message and returns it, or null if its type is unknown. The buffer is left as it is. */
    public @Nullable ServerMessage acceptBinary(ByteBuffer bytes) {
        return apply(binaryFrames.read(bytes));
    }

    /** The latest welcome: the seat, the teams, the map's size. */
    public Welcome welcome() {
        if (welcome == null) {
            throw new IllegalStateException("there has been no welcome yet");
        }
        return welcome;
    }

    /** The tick of the latest frame. None comes while nothing in view changes, so the battle may be further on. */
    public int tick() {
        return tick;
    }

    /** False while joining, and between the parts of one tick: the time not to draw. */
    public boolean isComplete() {
        return synced && !midTick;
    }

    /** A copy of the units in view at {@link #tick}, in the order that they entered. The next three are alike. */
    public List<Entity> entities() {
        return inView(Entity.class);
    }

    public List<Prop> props() {
        return inView(Prop.class);
    }

    public List<CellEffect> cells() {
        return inView(CellEffect.class);
    }

    public List<Light> lights() {
        return inView(Light.class);
    }

    /** Null unless the id is that of a unit in view. */
    public @Nullable Entity entity(int id) {
        return tracks.get(id) instanceof Track.OfUnit unit ? unit.at(tick) : null;
    }

    /** Null until one of that kind has been seen, as are the next four. */
    public @Nullable KindInfo kind(String name) {
        return kinds.get(name);
    }

    public @Nullable PropKindInfo propKind(String name) {
        return propKinds.get(name);
    }

    public @Nullable CellKindInfo cellKind(String name) {
        return cellKinds.get(name);
    }

    public @Nullable LightKindInfo lightKind(String name) {
        return lightKinds.get(name);
    }

    public @Nullable StatusKindInfo statusKind(String name) {
        return statusKinds.get(name);
    }

    public GroundInfo groundAt(int cellX, int cellY) {
        MapInfo map = welcome().map();
        int cell = Objects.checkIndex(cellY, map.height()) * map.width() + Objects.checkIndex(cellX, map.width());
        return map.grounds().get(Byte.toUnsignedInt(grounds[cell]));
    }

    /** The latest turn, or null in real time. */
    public @Nullable Turn turn() {
        return turn;
    }

    /** Null in a battle that has no day, night or weather. */
    public @Nullable Sky sky() {
        return sky;
    }

    /** How fast the battle's time runs beside the clock's: 1, unless an overloaded server has slowed it. */
    public double pace() {
        return pace;
    }

    public List<Objective> objectives() {
        return objectives;
    }

    /** Null until the battle is over. */
    public @Nullable Ended ended() {
        return ended;
    }

    private @Nullable ServerMessage apply(@Nullable ServerMessage message) {
        if (message instanceof Frame frame) {
            advance(frame);
        } else if (message instanceof Welcome start) {
            restart(start);
        } else if (message instanceof TerrainRuns terrain) {
            paint(terrain);
        } else if (message instanceof Turn current) {
            turn = current;
        } else if (message instanceof Sky current) {
            sky = current;
        } else if (message instanceof Pace current) {
            pace = current.factor();
        } else if (message instanceof Objectives current) {
            objectives = current.objectives();
        } else if (message instanceof Synced) {
            synced = true;
        } else if (message instanceof Ended end) {
            ended = end;
        } else if (message != null) {
            learn(message);
        }
        return message;
    }

    private void learn(ServerMessage message) {
        binaryFrames.learn(message);
        if (message instanceof KindInfo kind) {
            kinds.put(kind.name(), kind);
        } else if (message instanceof PropKindInfo kind) {
            propKinds.put(kind.name(), kind);
        } else if (message instanceof CellKindInfo kind) {
            cellKinds.put(kind.name(), kind);
        } else if (message instanceof LightKindInfo kind) {
            lightKinds.put(kind.name(), kind);
        } else if (message instanceof StatusKindInfo kind) {
            statusKinds.put(kind.name(), kind);
        }
    }

    private void restart(Welcome start) {
        welcome = start;
        turn = null;
        sky = null;
        pace = 1;
        objectives = List.of();
        ended = null;
        binaryFrames = new BinaryFrames(start.teams());
        grounds = new byte[start.map().width() * start.map().height()];
        tick = start.tick();
        synced = false;
        midTick = false;
        List.of(kinds, propKinds, cellKinds, lightKinds, statusKinds, tracks).forEach(Map::clear);
    }

    private void paint(TerrainRuns terrain) {
        List<Integer> runs = terrain.runs();
        int cell = terrain.start();
        for (int pair = 0; pair + 1 < runs.size(); pair += 2) {
            int length = runs.get(pair + 1);
            if (cell < 0 || length > grounds.length - cell) {
                throw new IllegalStateException("terrain runs off the map at cell " + cell);
            }
            Arrays.fill(grounds, cell, cell + length, runs.get(pair).byteValue());
            cell += length;
        }
    }

    private void advance(Frame frame) {
        tick = frame.tick();
        midTick = frame.more();
        if (frame.reset()) {
            tracks.clear();
        }
        for (Frame.Enter enter : frame.enter()) {
            if (tracks.put(enter.id(), track(enter)) != null) {
                throw contradiction(enter.id(), "enters, but is already in view");
            }
        }
        for (Frame.Update update : frame.update()) {
            Track track = tracks.get(update.id());
            if (track == null) {
                throw contradiction(update.id(), "is updated, but is not in view");
            }
            track.apply(update, tick);
        }
        for (Frame.Leave leave : frame.leave()) {
            if (tracks.remove(leave.id()) == null) {
                throw contradiction(leave.id(), "leaves, but is not in view");
            }
        }
    }

    private Track track(Frame.Enter enter) {
        if (enter instanceof Frame.UnitEnter unit) {
            return new Track.OfUnit(unit, described(enter, unit.kind(), kinds), tick);
        } else if (enter instanceof Frame.PropEnter prop) {
            described(enter, prop.kind(), propKinds);
            return new Track.OfProp(prop);
        } else if (enter instanceof Frame.CellEnter cell) {
            described(enter, cell.kind(), cellKinds);
            return new Track.OfCell(cell);
        } else if (enter instanceof Frame.LightEnter light) {
            described(enter, light.kind(), lightKinds);
            return new Track.OfLight(light, tick);
        }
        return new Track.OfUnknown();
    }

    private <T> T described(Frame.Enter enter, String kind, Map<String, T> descriptions) {
        T description = descriptions.get(kind);
        if (description == null) {
            throw contradiction(enter.id(), "enters before its kind " + kind + " is described");
        }
        return description;
    }

    private <T> List<T> inView(Class<T> type) {
        return tracks.values().stream()
                .map(track -> track.at(tick))
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    private IllegalStateException contradiction(int id, String what) {
        return new IllegalStateException("on tick " + tick + ", entity " + id + " " + what);
    }
}
