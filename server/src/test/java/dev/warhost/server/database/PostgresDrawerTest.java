package dev.warhost.server.database;

import dev.warhost.server.access.Drawer;
import dev.warhost.server.access.DrawerContract;
import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("postgres")
class PostgresDrawerTest extends DrawerContract {
    @RegisterExtension
    static final Postgres POSTGRES = new Postgres();

    @Override
    protected Drawer open(String drawer) throws IOException {
        return Node.holding(POSTGRES.database(), Lot.of(ONE), Lot.of(FAR)).drawer(drawer);
    }

    @Override
    protected void overwrite(String drawer, String name, byte[] bytes) {
        POSTGRES.run("update documents set json = ? where drawer = ? and name = ?", bytes, drawer, name);
    }

    @Override
    protected byte[] foundAside(String drawer, String name) {
        return POSTGRES.setAside(name, drawer);
    }
}
