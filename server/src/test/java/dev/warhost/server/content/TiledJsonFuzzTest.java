package dev.warhost.server.content;

import java.io.IOException;
import java.util.List;

class TiledJsonFuzzTest extends FuzzedTiledMap {
    private static final String TILESET = """
            {"type":"tileset","tilewidth":16,"tileheight":16,"tileoffset":{"x":0,"y":0},"tiles":[
            {"id":1,"type":"water","properties":[{"name":"collides","type":"bool","value":true}]},
            {"id":4,"type":"unit","imagewidth":16,"properties":[{"name":"kind","value":"wolf"}]}]}""";

    private static final String TEMPLATE = """
            {"type":"template","tileset":{"firstgid":1,"source":"ground.tsj"},"object":{"gid":5}}""";

    /** What the ford does not have, some of it in the layout before Tiled 1.2. */
    private static final String ISLAND = """
            {"orientation":"isometric","infinite":true,"tilewidth":32,"tileheight":16,
            "tilesets":[{"firstgid":1,"tiles":{"0":{"objectgroup":{"objects":[{}]}}},"tileproperties":{"0":{"solid":null}}}],
            "layers":[{"type":"tilelayer","chunks":[{"x":-1,"y":9,"width":2,"height":1,"data":[1,0]}]},
            {"width":3,"height":2,"encoding":"base64","compression":"zstd","data":"KLUv/QRorQAAgkEECfA5/7v+I5IypWqmqkqhqh4AXqjm6w=="},
            {"type":"objectgroup","name":"collision","objects":[{"y":80,"rotation":9,"polygon":[{"x":0,"y":0},{"x":9,"y":9},{"x":0,"y":20}]}]},
            {"type":"objectgroup","name":"blue","objects":[{"class":"unit","name":"guard","properties":[
            {"name":"data","type":"list","value":[{"type":"class","value":{"a":1.5e1}}]}]}]},
            {"type":"objectgroup","name":"wild","objects":[{"class":"unit","name":"wolf","x":32},
            {"class":"spawner","name":"den","x":16,"properties":{"kind":"wolf","cap":1}}]}]}""";

    @Override
    protected List<byte[]> seeds() throws IOException {
        // Without its indentation, more of the fuzzer's changes hit something.
        String ford = sample("ford.tmj").replaceAll("\\s*\n\\s*", "");
        return List.of(input(ford, TILESET, TEMPLATE), input(ISLAND, "", ""));
    }
}
