package dev.warhost.server.database;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool;
import dev.warhost.server.storage.StoreAwayException;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;

/**
 * A pool of connections to a schema that is up to date. Each call is one round trip and one transaction, so a node that
 * freezes between calls holds no lock. Any thread may call it, and every method blocks.
 */
public final class Database implements AutoCloseable {
    public static final int CONNECTIONS = 8;

    private static final String SCHEMA = "warhost";
    private static final Duration CONNECT_LIMIT = Duration.ofSeconds(2);
    private static final Duration SILENCE_LIMIT = Duration.ofSeconds(20);

    /** An answer must not come before the sync, and the session of a machine that has died must not keep its locks. */
    private static final String SESSION = """
            select set_config('synchronous_commit', 'on', false) where current_setting('synchronous_commit') = 'off';
            set tcp_keepalives_idle = 5; set tcp_keepalives_interval = 1; set tcp_keepalives_count = 5""";

    /** The classes of error that come of one statement's rows: bad data, a limit of PostgreSQL's, or corruption. */
    private static final List<String> BAD_DATA = List.of("22", "54", "XX");

    interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    private final HikariDataSource pool;

    Database(HikariDataSource pool) {
        this.pool = pool;
    }

    /** Several nodes may do this at once. A schema from a later release is left as it is. */
    public static Database open(DatabaseAddress address) throws IOException {
        HikariDataSource pool = null;
        try {
            pool = new HikariDataSource(configuration(address));
            Flyway.configure(Database.class.getClassLoader())
                    .dataSource(pool)
                    .schemas(SCHEMA)
                    .locations("classpath:migrations")
                    .failOnMissingLocations(true)
                    .load()
                    .migrate();
            return new Database(pool);
        } catch (HikariPool.PoolInitializationException | FlywayException e) {
            if (pool != null) {
                pool.close();
            }
            Throwable cause = e.getCause() instanceof SQLException refusal ? refusal : e;
            throw new IOException("cannot use the database " + address + ": " + cause.getMessage(), e);
        }
    }

    public void watch(MeterRegistry registry) {
        gauge(registry, "active", pool.getHikariPoolMXBean()::getActiveConnections);
        gauge(registry, "idle", pool.getHikariPoolMXBean()::getIdleConnections);
    }

    /** What tells this database from every other. */
    public String identity() throws IOException {
        return query("select id from identity", row -> row.getString(1)).get(0);
    }

    @Override
    public void close() {
        pool.close();
    }

    <T> List<T> query(String sql, RowReader<T> reader, Object... values) throws IOException {
        try (Connection connection = pool.getConnection();
                PreparedStatement statement = connection.prepareStatement(sql)) {
            bind(statement, values);
            List<T> rows = new ArrayList<>();
            try (ResultSet results = statement.executeQuery()) {
                while (results.next()) {
                    rows.add(reader.read(results));
                }
            }
            return rows;
        } catch (SQLException e) {
            throw explain(e);
        }
    }

    /** The statements, which semicolons part, take effect all or not at all. */
    void execute(String sql, Object... values) throws IOException {
        try (Connection connection = pool.getConnection();
                PreparedStatement statement = connection.prepareStatement(sql)) {
            bind(statement, values);
            statement.execute();
        } catch (SQLException e) {
            throw explain(e);
        }
    }

    private static void bind(PreparedStatement statement, Object[] values) throws SQLException {
        for (int index = 0; index < values.length; index++) {
            statement.setObject(index + 1, values[index]);
        }
    }

    private static IOException explain(SQLException failure) {
        // When the pool gives up, its cause is why it could not connect.
        SQLException cause = failure.getCause() instanceof SQLException earlier ? earlier : failure;
        String state = String.valueOf(cause.getSQLState());
        if (BAD_DATA.stream().anyMatch(state::startsWith)) {
            return new IOException("the database cannot handle its data, with error " + state, cause);
        }
        boolean unreachable = cause.getSQLState() == null || state.startsWith("08") || state.startsWith("57P");
        return new StoreAwayException(unreachable ? "it cannot be reached" : "it answers with error " + state, cause);
    }

    private static HikariConfig configuration(DatabaseAddress address) {
        HikariConfig config = new HikariConfig();
        config.setPoolName("warhost-database");

        config.setJdbcUrl(address.url());
        config.setPassword(address.password());
        config.setSchema(SCHEMA);
        config.setConnectionInitSql(SESSION);
        config.setTransactionIsolation("TRANSACTION_READ_COMMITTED");
        config.setMaximumPoolSize(CONNECTIONS);
        config.setMinimumIdle(CONNECTIONS / 2);
        config.setConnectionTimeout(CONNECT_LIMIT.toMillis());
        config.setValidationTimeout(CONNECT_LIMIT.toMillis() / 2);
        config.addDataSourceProperty("ApplicationName", "warhost");
        config.addDataSourceProperty("socketTimeout", Long.toString(SILENCE_LIMIT.toSeconds()));
        return config;
    }

    private static void gauge(MeterRegistry registry, String state, Supplier<Number> count) {
        Gauge.builder("warhost.database.connections", count)
                .tag("state", state)
                .description("This node's connections to the database")
                .register(registry);
    }
}
