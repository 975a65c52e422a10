package dev.warhost.server.tiled;

import static dev.warhost.server.tiled.TiledException.quote;

import dev.warhost.server.tiled.TileData.Block;
import dev.warhost.sim.space.Terrain;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Flattens a map's groups into its layers of tiles and of objects, bottom first. */
final class LayerReader {
    /** What a layer has from itself and its groups. The offset is on the screen. */
    private record Heritage(List<String> names, String className, CustomProperties properties, Point2D offset) {
        static final Heritage NONE = new Heritage(List.of(), "", CustomProperties.NONE, new Point2D.Double());

        Heritage and(Element layer) {
            return new Heritage(
                    Stream.concat(names.stream(), Stream.of(layer.string("name")))
                            .toList(),
                    layer.has("class") ? layer.string("class") : className,
                    layer.properties().over(properties),
                    new Point2D.Double(
                            offset.getX() + layer.number("offsetx", 0), offset.getY() + layer.number("offsety", 0)));
        }
    }

    private final Element map;
    private final ObjectReader objects;
    private final List<Layer> layers = new ArrayList<>();

    private LayerReader(Element map, ObjectReader objects) {
        this.map = map;
        this.objects = objects;
    }

    static List<Layer> read(Element map, ObjectReader objects) {
        LayerReader reader = new LayerReader(map, objects);
        reader.addChildren(map, Heritage.NONE);
        return reader.layers;
    }

    private void addChildren(Element group, Heritage outer) {
        for (Element child : group.children()) {
            switch (child.tag()) {
                case "group" -> addChildren(child, enter(child, outer));
                case "layer" -> addTiles(child, enter(child, outer));
                case "objectgroup" -> addObjects(child, enter(child, outer));
                default -> {}
            }
        }
    }

    private Heritage enter(Element layer, Heritage outer) {
        objects.budget().charge(Limit.LAYERS, 1, layer);
        return outer.and(layer);
    }

    private void addObjects(Element layer, Heritage own) {
        List<MapObject> all = layer.children("object").stream()
                .flatMap(object -> objects.read(object, own.offset()).stream())
                .toList();
        layers.add(new Layer(own.names(), own.className(), own.properties(), null, all));
    }

    private void addTiles(Element layer, Heritage own) {
        String path = String.join("/", own.names());
        // In JSON the layer itself holds what XML has in a <data>.
        Element data = layer.child("data").orElse(layer);
        Point2D shift = objects.projection().inCells(own.offset());
        int x = layer.integer("x", -Element.MAX_NUMBER, 0) + wholeCells(shift.getX());
        int y = layer.integer("y", -Element.MAX_NUMBER, 0) + wholeCells(shift.getY());
        List<Block> blocks = new ArrayList<>();
        for (Element chunk : data.children("chunk")) {
            blocks.add(block(
                    path,
                    chunk,
                    new Bounds(
                            x + chunk.integer("x", -Element.MAX_NUMBER),
                            y + chunk.integer("y", -Element.MAX_NUMBER),
                            chunk.integer("width", 1),
                            chunk.integer("height", 1))));
        }
        if (blocks.isEmpty() && !data.text().isEmpty()) {
            blocks.add(block(path, data, new Bounds(x, y, side(layer, "width"), side(layer, "height"))));
        }
        TileData tiles = new TileData(blocks, new TileDecoder(path, data), objects.tilesets());
        layers.add(new Layer(own.names(), own.className(), own.properties(), tiles, List.of()));
    }

    private int side(Element layer, String name) {
        return (layer.has(name) ? layer : map).integer(name, 1);
    }

    private Block block(String layer, Element data, Bounds bounds) {
        if (bounds.cells() > Terrain.MAX_CELLS) {
            throw data.error("the layer " + quote(layer) + " " + TiledMap.tooLarge(bounds));
        }
        objects.budget().charge(Limit.LAYER_CELLS, bounds.cells(), data);
        return new Block(bounds, data);
    }

    /** The nearest number. Half a cell, the usual offset of decoration, moves nothing. */
    private static int wholeCells(double cells) {
        return (int) Math.copySign(Math.ceil(Math.min(Math.abs(cells), Element.MAX_NUMBER) - 0.5), cells);
    }
}
