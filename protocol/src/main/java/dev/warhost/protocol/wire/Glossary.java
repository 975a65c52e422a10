package dev.warhost.protocol.wire;

import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.message.ServerMessage.CellKindInfo;
import dev.warhost.protocol.message.ServerMessage.KindInfo;
import dev.warhost.protocol.message.ServerMessage.LightKindInfo;
import dev.warhost.protocol.message.ServerMessage.PropKindInfo;
import dev.warhost.protocol.message.ServerMessage.StatusKindInfo;
import dev.warhost.protocol.message.ServerMessage.TeamInfo;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The names that one connection has been told of, by the indexes that its binary frames use. */
final class Glossary {
    final Table teams = new Table("team");
    final Table kinds = new Table("kind");
    final Table abilities = new Table("ability");
    final Table statuses = new Table("status");
    final Table propKinds = new Table("prop kind");
    final Table cellKinds = new Table("cell kind");
    final Table lightKinds = new Table("light kind");

    Glossary(List<TeamInfo> welcomed) {
        for (int index = 0; index < welcomed.size(); index++) {
            teams.names.put(index, welcomed.get(index).name());
        }
    }

    void learn(ServerMessage message) {
        if (message instanceof KindInfo kind) {
            kinds.names.put(kind.index(), kind.name());
            kind.abilities().forEach(ability -> abilities.names.put(ability.index(), ability.name()));
        } else if (message instanceof StatusKindInfo status) {
            statuses.names.put(status.index(), status.name());
        } else if (message instanceof PropKindInfo kind) {
            propKinds.names.put(kind.index(), kind.name());
        } else if (message instanceof CellKindInfo kind) {
            cellKinds.names.put(kind.index(), kind.name());
        } else if (message instanceof LightKindInfo kind) {
            lightKinds.names.put(kind.index(), kind.name());
        }
    }

    static final class Table {
        private final String what;
        private final Map<Integer, String> names = new HashMap<>();

        private Table(String what) {
            this.what = what;
        }

        String read(Cursor body) {
            int index = body.varint();
            String name = names.get(index);
            if (name == null) {
                throw body.malformed(what + " " + index + " has not been described");
            }
            return name;
        }
    }
}
