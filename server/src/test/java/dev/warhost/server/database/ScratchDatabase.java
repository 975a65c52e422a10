package dev.warhost.server.database;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.UUID;
import org.flywaydb.core.Flyway;

/** An empty database of its own, on the server that {@code WARHOST_TEST_DATABASE} names. Closing drops it. */
public final class ScratchDatabase implements AutoCloseable {
    private static final String VARIABLE = "WARHOST_TEST_DATABASE";

    public final DatabaseAddress address;

    private final String name = "warhost_test_" + UUID.randomUUID().toString().replace("-", "");
    private final String serverUrl = System.getenv(VARIABLE);

    public ScratchDatabase() throws SQLException {
        if (serverUrl == null || serverUrl.isBlank()) {
            throw new IllegalStateException("Set " + VARIABLE
                    + " to a URL like jdbc:postgresql://HOST:5432/postgres?user=NAME, whose user may create databases");
        }
        String server = new DatabaseAddress(serverUrl, null).url();
        address = new DatabaseAddress(server.replaceFirst("(//[^/]+/)[^?]*", "$1" + name), null);
        onServer("create database " + name);
    }

    /** As the first release left it. */
    public void migrateToSchemaOne() {
        Flyway.configure()
                .dataSource(address.url(), null, null)
                .schemas("warhost")
                .locations("classpath:migrations")
                .target("1")
                .load()
                .migrate();
    }

    public void run(String sql) throws SQLException {
        try (Connection connection = connect();
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    @Override
    public void close() throws SQLException {
        onServer("drop database " + name + " with (force)");
    }

    Connection connect() throws SQLException {
        Connection connection = DriverManager.getConnection(address.url());
        connection.setSchema("warhost");
        return connection;
    }

    private void onServer(String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection(serverUrl);
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }
}
