package dev.warhost.server.replication;

import dev.warhost.protocol.message.ClientMessage.Camera;
import dev.warhost.protocol.message.Encoding;
import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.wire.FrameWriter;
import dev.warhost.protocol.wire.FrameWriter.Section;
import dev.warhost.protocol.wire.Records;
import dev.warhost.sim.Battle;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.turns.TurnPlay;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a binary spectator of the whole map would be sent, if it got a frame only now and then. Events keep their own
 * ticks, in frames that have nothing else. It only reads the battle, and shares nothing with the {@link Replicator}.
 */
public final class Film {
    private final Battle battle;
    private final FrameWriter writer = new FrameWriter(Encoding.BINARY);
    private final Lexicon lexicon;
    private final EventScribe events;
    private final FilmedUnits units;
    private final FilmedScenery scenery;
    private final Reel briefing = new Reel();
    private final Reel reel = new Reel();
    private int descriptionsTaken;
    private int frameTick;

    // The versions that the film has.
    private long sky;
    private long objectives;
    private long turn;

    /** Starts from the battle as it is now, which is what its first keyframe shows. */
    public Film(String battleId, Battle battle) {
        this.battle = battle;
        Briefing facts = new Briefing(battle.scenario());
        Camera wholeMap = Camera.of(0, 0, facts.map().width(), facts.map().height());
        Changes changes = new Changes(battle);
        Sight sight = new Sight(Sight.ALL_SEEING, battle, changes);
        lexicon = new Lexicon(new Descriptions(battle.scenario()));
        events = new EventScribe(battle, changes, sight, lexicon, Records.of(Encoding.BINARY, facts.names()));
        units = new FilmedUnits(battle, changes, new UnitScribe(battle, changes, sight, lexicon, true), facts.names());
        // Lights get no velocity, as their bearers' tracks are not followed from tick to tick.
        Scenery pieces = new Scenery(battle, changes, sight, false, new ReplicationCounters());
        scenery = new FilmedScenery(
                pieces, changes.grid, wholeMap, lexicon, Records.of(Encoding.BINARY, facts.names()), writer);
        frameTick = battle.tick();
        briefing.add(welcome(battleId, facts, wholeMap));
        facts.terrain().forEach(briefing::add);
    }

    /** Called after every step. Keeps so many of its events at most, and returns the bytes that they take. */
    public int noteTick(int maxEvents) {
        units.noteTick();
        scenery.noteTick();
        int count = Math.min(maxEvents, battle.events().count());
        int before = reel.size();
        if (count > 0) {
            writer.begin(battle.tick(), false);
            events.writeFirst(count, writer);
            events.nextEdition();
            finishFrame();
        }
        return reel.size() - before;
    }

    /** The events since the last frame, and then what has changed. At least one tick must have passed. */
    public byte[] frame() {
        writer.begin(battle.tick(), false);
        scenery.writeLeaves();
        if (!writer.isEmpty()) {
            finishFrame();
        }
        units.capture(battle.tick() - frameTick);
        frameTick = battle.tick();
        writer.begin(frameTick, false);
        units.write(Section.ENTER, writer);
        scenery.writeEnters();
        units.write(Section.UPDATE, writer);
        scenery.writeUpdates();
        units.write(Section.LEAVE, writer);
        finishFrame();
        addStandings(false);
        return reel.take();
    }

    /** The picture that the last frame left, whole. No tick may have been noted since. */
    public byte[] keyframe() {
        writer.begin(frameTick, true);
        units.writeAll(writer);
        scenery.writeAll();
        finishFrame();
        addStandings(true);
        return reel.take();
    }

    /** What the frames so far rely on, and earlier calls have not returned. It may be empty. */
    public byte[] briefing() {
        List<byte[]> descriptions = lexicon.revealed();
        while (descriptionsTaken < descriptions.size()) {
            briefing.add(descriptions.get(descriptionsTaken++));
        }
        return briefing.take();
    }

    private void finishFrame() {
        writer.finish();
        reel.add(writer);
    }

    private void addStandings(boolean all) {
        if (all || sky != battle.field().sky().version()) {
            sky = battle.field().sky().version();
            addIfAny(Standings.sky(battle));
        }
        if (all || objectives != battle.objectivesVersion()) {
            objectives = battle.objectivesVersion();
            addIfAny(Standings.objectives(battle));
        }
        TurnPlay turns = battle.turns();
        if (turns != null && battle.outcome() == null && (all || turn != turns.version())) {
            turn = turns.version();
            reel.add(Standings.turn(battle, turns.current()));
        }
    }

    private void addIfAny(@Nullable ServerMessage message) {
        if (message != null) {
            reel.add(message);
        }
    }

    private ServerMessage.Welcome welcome(String battleId, Briefing facts, Camera wholeMap) {
        Scenario scenario = battle.scenario();
        return new ServerMessage.Welcome(
                battleId,
                scenario.name(),
                "running",
                null,
                null,
                battle.tick(),
                scenario.tickRate(),
                scenario.turns() == null ? "realtime" : "turns",
                scenario.roundTicks(),
                facts.map(),
                facts.teams(),
                false,
                wholeMap,
                Math.max(facts.map().width(), facts.map().height()),
                0,
                null);
    }
}
