package dev.warhost.protocol.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;

/** A battle's names by index, each quoted and escaped once so that a JSON record only copies it. Immutable. */
public final class Names {
    final byte[][] kinds;
    final byte[][] teams;
    final byte[][] abilities;
    final byte[][] statuses;
    final byte[][] propKinds;
    final byte[][] cellKinds;
    final byte[][] lightKinds;

    public Names(
            List<String> kinds,
            List<String> teams,
            List<String> abilities,
            List<String> statuses,
            List<String> propKinds,
            List<String> cellKinds,
            List<String> lightKinds) {
        this.kinds = quoted(kinds);
        this.teams = quoted(teams);
        this.abilities = quoted(abilities);
        this.statuses = quoted(statuses);
        this.propKinds = quoted(propKinds);
        this.cellKinds = quoted(cellKinds);
        this.lightKinds = quoted(lightKinds);
    }

    static byte[][] quoted(List<String> names) {
        return names.stream()
                .map(name -> Json.value(json -> json.writeString(name)).getBytes(UTF_8))
                .toArray(byte[][]::new);
    }
}
