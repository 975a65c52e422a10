package dev.warhost.server.recording;

import dev.warhost.server.content.ScenarioSource;
import dev.warhost.server.recording.Entry.Footage.Part;
import dev.warhost.sim.rules.Scenario;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** The bodies of records. All but footage are JSON, to which later releases may add keys. */
final class EntryCodec {
    private EntryCodec() {}

    static byte[] write(Entry entry) {
        if (entry instanceof Entry.Footage footage) {
            int type = switch (footage.part()) {
                case BRIEFING -> Layout.BRIEFING;
                case KEYFRAME -> Layout.KEYFRAME;
                case FRAME -> Layout.FRAME;
            };
            return Layout.record(type, footage.tick(), footage.messages());
        }
        ObjectNode json = JsonMapper.shared().createObjectNode();
        int type = fill(entry, json);
        return Layout.record(type, entry.tick(), JsonMapper.shared().writeValueAsBytes(json));
    }

    /** Null for a type that this release does not know. */
    static @Nullable Entry read(RawRecord record) {
        int tick = record.tick();
        try {
            return switch (record.type()) {
                case Layout.HEADER -> readHeader(Body.parse(record.body()));
                case Layout.SOURCE -> readSource(Body.parse(record.body()));
                case Layout.COMMAND -> new Entry.Command(tick, InputCodec.read(Body.parse(record.body())));
                case Layout.HASHES -> readHashes(tick, Body.parse(record.body()));
                case Layout.NOTE -> readNote(tick, Body.parse(record.body()));
                case Layout.RESUMED -> readResumed(tick, Body.parse(record.body()));
                case Layout.ENDED -> readEnded(tick, Body.parse(record.body()));
                case Layout.BRIEFING -> new Entry.Footage(tick, Part.BRIEFING, record.body());
                case Layout.KEYFRAME -> new Entry.Footage(tick, Part.KEYFRAME, record.body());
                case Layout.FRAME -> new Entry.Footage(tick, Part.FRAME, record.body());
                default -> null;
            };
        } catch (Body.Malformed e) {
            throw new BadRecordingException(
                    "has a record at byte " + record.offset() + " that cannot be read: " + e.getMessage(), e);
        }
    }

    /** Returns the record's type. */
    private static int fill(Entry entry, ObjectNode json) {
        if (entry instanceof Entry.Header header) {
            json.put("battle", header.battle())
                    .put("name", header.name())
                    .put("created", header.created().toString())
                    .put("release", header.release())
                    .put("rules", header.rules())
                    .put("seed", Long.toString(header.seed()))
                    .put("tickRate", header.tickRate());
            header.pluginRules().forEach(json.putArray("pluginRules")::add);
            return Layout.HEADER;
        }
        if (entry instanceof Entry.Source source) {
            json.put("scenario", source.source().json());
            source.source().files().forEach(json.putObject("files")::put);
            return Layout.SOURCE;
        }
        if (entry instanceof Entry.Command command) {
            InputCodec.write(command.input(), json);
            return Layout.COMMAND;
        }
        if (entry instanceof Entry.Hashes hashes) {
            ObjectNode subsystems = json.putObject("subsystems");
            hashes.subsystems()
                    .forEach((name, hash) -> subsystems.put(name, HexFormat.of().toHexDigits(hash)));
            ArrayNode pulses = json.put("since", hashes.since()).putArray("pulses");
            hashes.pulses().forEach((tick, pulse) -> pulses.add(tick).add(pulse));
            return Layout.HASHES;
        }
        if (entry instanceof Entry.Note note) {
            json.put("topic", note.topic()).put("json", note.json());
            return Layout.NOTE;
        }
        if (entry instanceof Entry.Resumed resumed) {
            json.put("rules", resumed.rules()).put("rebuilt", resumed.rebuilt());
            return Layout.RESUMED;
        }
        Entry.Ended ended = (Entry.Ended) entry;
        ended.winners().forEach(json.put("reason", ended.reason()).putArray("winners")::add);
        return Layout.ENDED;
    }

    private static Entry readHeader(Body body) {
        int tickRate = body.at("tickRate").asInt();
        if (tickRate < 1 || tickRate > Scenario.MAX_TICK_RATE) {
            throw new Body.Malformed("\"tickRate\" is not from 1 to " + Scenario.MAX_TICK_RATE);
        }
        return new Entry.Header(
                body.at("battle").asText(),
                body.at("name").asText(),
                body.at("created").as(Instant::parse, "a moment in ISO 8601"),
                body.at("release").asText(),
                body.at("rules").asInt(),
                body.at("seed").as(Long::parseLong, "a whole number of 64 bits"),
                tickRate,
                body.at("pluginRules").asList(Body::asText));
    }

    private static Entry readSource(Body body) {
        return new Entry.Source(new ScenarioSource(
                body.at("scenario").asText(), body.at("files").asMap(Body::asText)));
    }

    private static Entry readHashes(int tick, Body body) {
        List<Integer> pairs = body.at("pulses").asList(Body::asInt);
        if (pairs.size() % 2 != 0) {
            throw new Body.Malformed("\"pulses\" is not a list of pairs");
        }
        Map<Integer, Integer> pulses = new TreeMap<>();
        for (int i = 0; i < pairs.size(); i += 2) {
            pulses.put(pairs.get(i), pairs.get(i + 1));
        }
        Map<String, Long> subsystems =
                body.at("subsystems").asMap(hash -> hash.as(HexFormat::fromHexDigitsToLong, "made of hashes"));
        return new Entry.Hashes(tick, subsystems, body.at("since").asInt(), pulses);
    }

    private static Entry readNote(int tick, Body body) {
        return new Entry.Note(tick, body.at("topic").asText(), body.at("json").asText());
    }

    private static Entry readResumed(int tick, Body body) {
        return new Entry.Resumed(
                tick, body.at("rules").asInt(), body.at("rebuilt").asBoolean());
    }

    private static Entry readEnded(int tick, Body body) {
        return new Entry.Ended(
                tick, body.at("winners").asList(Body::asText), body.at("reason").asText());
    }
}
