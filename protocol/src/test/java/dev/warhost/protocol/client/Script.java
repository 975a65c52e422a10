package dev.warhost.protocol.client;

import java.util.Arrays;
import java.util.stream.Collectors;

/** Server messages for tests, written with single quotes. */
final class Script {
    static final String KIND = json("{'type':'kind','index':0,'name':'imp','health':50,'radius':0.4,'abilities':[]}");
    static final String SYNCED = json("{'type':'synced'}");
    static final String HEARTBEAT = json("{'type':'heartbeat'}");

    private Script() {}

    static String json(String singleQuoted) {
        return singleQuoted.replace('\'', '"');
    }

    static String welcome(long lastSeq) {
        return json("{'type':'welcome','battle':'b','state':'running','seat':'red','team':'red','tick':3,'tickRate':20,"
                + "'map':{'width':3,'height':2,'grounds':[{'name':'open'},{'name':'wall'}]},"
                + "'teams':[{'name':'red','side':0}],'camera':{'x':0,'y':0,'width':3,'height':2},"
                + "'lastSeq':" + lastSeq + "}");
    }

    static String welcomeWith(String... fallbacks) {
        String list = Arrays.stream(fallbacks).map(url -> "'" + url + "'").collect(Collectors.joining(","));
        return welcome(0).replaceFirst("}$", json(",'fallbacks':[" + list + "]}"));
    }

    static String closing(String code, boolean retry) {
        return json("{'type':'error','code':'" + code + "','message':'why','retry':" + retry + "}");
    }

    static String frame(int tick, String rest) {
        return json("{'type':'frame','tick':" + tick + "," + rest + "}");
    }

    static String imp(int id) {
        return "{'id':" + id + ",'type':'unit','kind':'imp','team':'red','x':1,'y':2,'health':40}";
    }
}
