package dev.warhost.server.content;

import java.io.IOException;
import java.util.List;

class TiledXmlFuzzTest extends FuzzedTiledMap {
    /** What the ford does not have. */
    private static final String ISLAND = """
            <!DOCTYPE map SYSTEM "map.dtd" [<!ENTITY a "b">]>
            <map orientation="isometric" infinite="1" tilewidth="32" tileheight="16">
            <tileset firstgid="1" objectalignment="top"><tileoffset x="1" y="2"/>
            <tile id="0"><image width="9" height="9"/><objectgroup><object/></objectgroup></tile></tileset>
            <layer offsetx="3"><data><chunk x="-1" y="9" width="2" height="1"><tile gid="1"/><tile/></chunk></data></layer>
            <layer width="3" height="2"><data encoding="base64" compression="zlib">eJxjZIAAJgaGBijzAzOQAAALjAF3</data></layer>
            <layer width="3" height="2"><data encoding="base64" compression="gzip">H4sIAAAAAAACA2NkgAAmBoYGKPMDM5AAAMBQr18YAAAA</data></layer>
            <layer width="3" height="2"><data encoding="base64" compression="zstd">KLUv/QRorQAAgkEECfA5/7v+I5IypWqmqkqhqh4AXqjm6w==</data></layer>
            <objectgroup name="collision"><object y="80" rotation="9"><polygon points="0,0 9,9 0,20"/></object>
            <object y="120"><polyline points="0,0 30,9"/></object><object gid="1" x="40" y="140"/></objectgroup>
            <objectgroup name="blue"><object class="unit" name="guard"><properties>
            <property name="data" type="list"><item type="class"><properties><property name="a">&lt;</property></properties></item></property>
            </properties></object></objectgroup>
            <objectgroup name="wild"><object class="spawner" name="den" x="16"><properties>
            <property name="kind" value="wolf"/><property name="cap" type="int" value="1"/></properties></object>
            <object class="unit" name="wolf" x="32"/></objectgroup>
            </map>""";

    @Override
    protected List<byte[]> seeds() throws IOException {
        return List.of(
                input(sample("ford.tmx"), sample("parts/ground.tsx"), sample("parts/wolf.tx")), input(ISLAND, "", ""));
    }
}
