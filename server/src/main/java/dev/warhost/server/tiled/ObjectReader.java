package dev.warhost.server.tiled;

import static dev.warhost.server.tiled.TiledException.quote;

import dev.warhost.server.tiled.LinkedFiles.Template;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.function.Function;

/** Reads the objects of a map, and works out where they lie in cells. */
record ObjectReader(Projection projection, Tilesets tilesets, LinkedFiles files, Limit.Budget budget) {
    /** An object with none of these, and no tile, is a rectangle. */
    static final Set<String> SHAPES = Set.of("point", "ellipse", "capsule", "polygon", "polyline", "text");

    /** An object, then the one in its template. The first that says a thing decides it. */
    private record Versions(List<Element> all) {
        String text(Function<Element, String> attribute) {
            return all.stream()
                    .map(attribute)
                    .filter(text -> !text.isEmpty())
                    .findFirst()
                    .orElse("");
        }

        double number(String name) {
            return all.stream()
                    .filter(version -> version.has(name))
                    .findFirst()
                    .map(version -> version.number(name, 0))
                    .orElse(0.0);
        }

        Optional<Element> shape() {
            return all.stream()
                    .flatMap(version -> version.children().stream())
                    .filter(child -> SHAPES.contains(child.tag()))
                    .findFirst();
        }

        CustomProperties properties() {
            return all.stream().map(Element::properties).reduce(CustomProperties.NONE, CustomProperties::over);
        }
    }

    private record Place(Point2D position, Outline outline) {}

    /** Nothing for a text, which is a note to people. {@code offset} is the layer's. */
    Optional<MapObject> read(Element own, Point2D offset) {
        Optional<Template> template = own.has("template") ? Optional.of(files.templateOf(own)) : Optional.empty();
        Versions object =
                new Versions(template.map(it -> List.of(own, it.object())).orElse(List.of(own)));
        if (object.shape().filter(shape -> shape.tag().equals("text")).isPresent()) {
            return Optional.empty();
        }
        Optional<Tile> image = tile(own, tilesets).or(() -> template.flatMap(it -> tile(it.object(), it.tilesets())));
        AffineTransform toCells = aroundAnchor(own, object.number("rotation"), offset);
        Place place = image.isPresent() ? ofImage(object, image.get().image(), toCells) : ofShape(object, toCells);
        budget.charge(Limit.CORNERS, place.outline().cornerCount(), own);

        Tile tile = image.orElse(Tile.UNKNOWN);
        String className = object.text(Element::className);
        return Optional.of(new MapObject(
                own.has("id") ? (int) own.whole("id", Integer.MIN_VALUE, Integer.MAX_VALUE) : 0,
                own.line(),
                object.text(version -> version.string("name")),
                className.isEmpty() ? tile.className() : className,
                object.properties().over(tile.properties()),
                tile.hasShapes(),
                place.position(),
                place.outline()));
    }

    private static Optional<Tile> tile(Element object, Tilesets tilesets) {
        int id = object.has("gid") ? (int) object.whole("gid", Integer.MIN_VALUE, 0xFFFF_FFFFL) & Tilesets.ID_BITS : 0;
        return id == 0 ? Optional.empty() : Optional.of(tilesets.tile(id));
    }

    /** To cells from the screen, counted from the object's position and before it is rotated. */
    private AffineTransform aroundAnchor(Element object, double degrees, Point2D offset) {
        Point2D anchor = projection
                .pixelsToScreen()
                .transform(new Point2D.Double(object.number("x", 0), object.number("y", 0)), null);
        AffineTransform toCells = projection.screenToCells();
        toCells.translate(anchor.getX() + offset.getX(), anchor.getY() + offset.getY());
        double radians = Math.toRadians(degrees);
        // Strict, so that every JVM gives a map the same cells.
        toCells.rotate(StrictMath.cos(radians), StrictMath.sin(radians));
        return toCells;
    }

    private Place ofShape(Versions object, AffineTransform toCells) {
        Rectangle2D box = new Rectangle2D.Double();
        box.setFrameFromDiagonal(0, 0, object.number("width"), object.number("height"));
        toCells.concatenate(projection.pixelsToScreen());
        Outline outline =
                new Outline(object.shape().map(shape -> shape(shape, box)).orElse(box), toCells);
        return new Place(outline.middle(), outline);
    }

    private static Shape shape(Element shape, Rectangle2D box) {
        double diameter = Math.min(box.getWidth(), box.getHeight());
        return switch (shape.tag()) {
            case "point" -> new Rectangle2D.Double();
            case "ellipse" -> new Ellipse2D.Double(box.getX(), box.getY(), box.getWidth(), box.getHeight());
            case "capsule" ->
                new RoundRectangle2D.Double(
                        box.getX(), box.getY(), box.getWidth(), box.getHeight(), diameter, diameter);
            default -> path(shape);
        };
    }

    private static Shape path(Element shape) {
        Path2D path = new Path2D.Double();
        for (StringTokenizer points = new StringTokenizer(shape.string("points")); points.hasMoreTokens(); ) {
            String point = points.nextToken();
            String[] parts = point.split(",", -1);
            if (parts.length != 2) {
                throw shape.error("this " + shape.tag() + " has " + quote(point) + " in place of a point x,y");
            }
            double x = shape.number("x", parts[0]);
            double y = shape.number("y", parts[1]);
            if (path.getCurrentPoint() == null) {
                path.moveTo(x, y);
            } else {
                path.lineTo(x, y);
            }
        }
        if (path.getCurrentPoint() == null) {
            return new Rectangle2D.Double();
        }
        if (shape.tag().equals("polygon")) {
            path.closePath();
        }
        return path;
    }

    /**
     * An image stands upright, so on an isometric map it takes up only the diamond at its foot. There a tileset's
     * offset only fits the art to that diamond.
     */
    private Place ofImage(Versions object, Tile.Image image, AffineTransform toCells) {
        double width = side(object.number("width"), image.width(), projection.tileWidth());
        double height = side(object.number("height"), image.height(), projection.tileHeight());
        String alignment = alignment(image);
        toCells.translate(
                -width * (alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? 1 : 0.5),
                -height * (alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? 1 : 0.5));
        if (projection.isometric()) {
            double side = width * projection.tileHeight() / projection.tileWidth();
            toCells.translate(width / 2, height - side);
            toCells.concatenate(projection.pixelsToScreen());
            Outline diamond = new Outline(new Rectangle2D.Double(0, 0, side, side), toCells);
            return new Place(diamond.middle(), diamond);
        }
        toCells.translate(
                image.offsetX() * width / side(0, image.width(), projection.tileWidth()),
                image.offsetY() * height / side(0, image.height(), projection.tileHeight()));
        Point2D foot = new Point2D.Double(width / 2, height - Math.min(height, projection.tileHeight()) / 2);
        return new Place(
                Outline.rounded(toCells.transform(foot, null)),
                new Outline(new Rectangle2D.Double(0, 0, width, height), toCells));
    }

    /** Before Tiled 0.12, a tile object had no size of its own. */
    private static double side(double ofObject, int ofTile, int ofCell) {
        return ofObject > 0 ? ofObject : ofTile > 0 ? ofTile : ofCell;
    }

    private String alignment(Tile.Image image) {
        if (image.alignment().isEmpty() || image.alignment().equals("unspecified")) {
            return projection.isometric() ? "bottom" : "bottomleft";
        }
        return image.alignment();
    }
}
