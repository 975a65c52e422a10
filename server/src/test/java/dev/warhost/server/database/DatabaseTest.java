package dev.warhost.server.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Tag("postgres")
@Timeout(60)
class DatabaseTest {
    private static final String PASSWORD = "open-sesame";

    private ScratchDatabase scratch;

    @BeforeEach
    void create() throws SQLException {
        scratch = new ScratchDatabase();
    }

    @AfterEach
    void drop() throws SQLException {
        if (scratch != null) {
            scratch.close();
        }
    }

    @Test
    void nodesThatOpenAnEmptyDatabaseAtOnceAndThoseWhoComeLaterAllFindOneSchema() throws Exception {
        int nodes = 3;
        CyclicBarrier together = new CyclicBarrier(nodes);
        Callable<String> opening = () -> {
            together.await();
            return identity();
        };
        ExecutorService threads = Executors.newFixedThreadPool(nodes);
        try {
            List<Future<String>> opened = threads.invokeAll(Collections.nCopies(nodes, opening));
            String later = identity();
            for (Future<String> each : opened) {
                assertThat(each.get()).isEqualTo(later);
            }
        } finally {
            threads.shutdownNow();
        }
    }

    @Test
    void aSchemaThatALaterReleaseHasMigratedStillOpens() throws Exception {
        String identity = identity();
        scratch.run("""
                alter table lots add column novelty text;
                insert into flyway_schema_history
                    (installed_rank, version, description, type, script, checksum, installed_by, execution_time, success)
                values (999, '999', 'novelty', 'SQL', 'V999__novelty.sql', 1, 'warhost', 1, true)""");

        try (Database database = Database.open(scratch.address)) {
            assertThat(database.identity()).isEqualTo(identity);
            assertThat(Node.holding(database, new Lot("0000010")).register.answerRollCall())
                    .isTrue();
        }
    }

    @Test
    void commitsAreSyncedEvenWhereTheDatabaseSaysOtherwise() throws Exception {
        scratch.run(
                "do $$ begin execute format('alter database %I set synchronous_commit = off', current_database()); end $$");

        try (Database database = Database.open(scratch.address)) {
            assertThat(database.query("show synchronous_commit", row -> row.getString(1)))
                    .containsExactly("on");
        }
    }

    @Test
    void aRefusalByTheServerOrByTheMigrationShowsNoPassword() throws Exception {
        String url = scratch.address.url();
        assertRefusedDiscreetly(url.replace("warhost_test_", "warhost_none_"));

        scratch.run("create schema warhost; create table warhost.somebody_elses (id integer)");
        assertRefusedDiscreetly(url);
    }

    @Test
    void aServerThatIsNotThereShowsNoPassword() throws IOException {
        try (Socket deaf = new Socket()) {
            deaf.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            assertRefusedDiscreetly("jdbc:postgresql://127.0.0.1:" + deaf.getLocalPort() + "/battles");
        }
    }

    private static void assertRefusedDiscreetly(String url) {
        DatabaseAddress address =
                new DatabaseAddress(url + (url.contains("?") ? "&" : "?") + "password=" + PASSWORD, PASSWORD);

        Throwable refusal = catchThrowable(() -> Database.open(address).close());

        assertThat(refusal)
                .isInstanceOf(IOException.class)
                .hasMessageStartingWith("cannot use the database " + address + ": ");
        StringWriter trace = new StringWriter();
        refusal.printStackTrace(new PrintWriter(trace));
        assertThat(trace.toString()).doesNotContain(PASSWORD);
    }

    private String identity() throws IOException {
        try (Database database = Database.open(scratch.address)) {
            return database.identity();
        }
    }
}
