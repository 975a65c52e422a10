package dev.warhost.bench;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.GraphPath;
import com.badlogic.gdx.ai.pfa.indexed.IndexedAStarPathFinder;
import com.badlogic.gdx.ai.pfa.indexed.IndexedGraph;
import com.badlogic.gdx.utils.Array;
import dev.warhost.server.content.PathQueries.Query;
import dev.warhost.sim.space.Terrain;

/** gdx-ai's A* under Moving AI's rules: eight directions, and no cutting of corners. The graph is built beforehand. */
final class GdxAStar implements IndexedGraph<GdxAStar.Cell> {
    private static final float DIAGONAL = (float) Math.sqrt(2);

    static final class Cell {
        final int x;
        final int y;
        final Array<Connection<Cell>> steps = new Array<>(8);

        Cell(int x, int y) {
            this.x = x;
            this.y = y;
        }
    }

    private record Step(Cell getFromNode, Cell getToNode, float getCost) implements Connection<Cell> {}

    private final Terrain terrain;
    private final Cell[] cells;
    private final IndexedAStarPathFinder<Cell> finder;
    private final GraphPath<Connection<Cell>> path = new DefaultGraphPath<>();

    GdxAStar(Terrain terrain) {
        this.terrain = terrain;
        cells = new Cell[terrain.width() * terrain.height()];
        for (int index = 0; index < cells.length; index++) {
            cells[index] = new Cell(index % terrain.width(), index / terrain.width());
        }
        for (Cell cell : cells) {
            connect(cell);
        }
        finder = new IndexedAStarPathFinder<>(this);
    }

    /** The length of the path in cells, or 0 if there is none. */
    double solve(Query query) {
        path.clear();
        finder.searchConnectionPath(
                at(query.fromX(), query.fromY()), at(query.toX(), query.toY()), GdxAStar::octile, path);
        double length = 0;
        for (int step = 0; step < path.getCount(); step++) {
            length += path.get(step).getCost();
        }
        return length;
    }

    @Override
    public int getIndex(Cell cell) {
        return cell.y * terrain.width() + cell.x;
    }

    @Override
    public int getNodeCount() {
        return cells.length;
    }

    @Override
    public Array<Connection<Cell>> getConnections(Cell cell) {
        return cell.steps;
    }

    private static float octile(Cell from, Cell to) {
        int across = Math.abs(from.x - to.x);
        int down = Math.abs(from.y - to.y);
        return Math.max(across, down) + (DIAGONAL - 1) * Math.min(across, down);
    }

    private void connect(Cell from) {
        for (int y = from.y - 1; y <= from.y + 1; y++) {
            for (int x = from.x - 1; x <= from.x + 1; x++) {
                boolean moves = x != from.x || y != from.y;
                if (moves && terrain.walkable(x, y) && terrain.walkable(from.x, y) && terrain.walkable(x, from.y)) {
                    from.steps.add(new Step(from, at(x, y), octile(from, at(x, y))));
                }
            }
        }
    }

    private Cell at(int x, int y) {
        return cells[y * terrain.width() + x];
    }
}
