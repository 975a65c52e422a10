package dev.warhost.server.hosting;

import static dev.warhost.server.hosting.TurnHostingTest.SKIRMISH;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.warhost.protocol.client.Entity;
import dev.warhost.protocol.message.ClientMessage.Order;
import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.message.ServerMessage.Ended;
import dev.warhost.server.content.ContentException;
import dev.warhost.server.hosting.BattleHandle.SeatName;
import dev.warhost.server.recording.Input;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Seat;
import dev.warhost.sim.rules.Status;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BackendTest {
    private static final String ADD_CAT = "{'type': 'add-seat', 'seat': 'cat', 'team': 'red'}";
    private static final String DAZE_FOE = "{'type': 'status', 'ref': 'foe', 'status': 'dazed'}";

    private final Table table = new Table(SKIRMISH);

    @ParameterizedTest
    @ValueSource(strings = {"turns", "realtime"})
    void anAddedSeatCommandsAUnitSpawnedForIt(String pacing) {
        Table paced = new Table(SKIRMISH.replace("turns", pacing));
        assertThat(applied(paced, ADD_CAT).seat()).isEqualTo(new SeatName("cat", "red"));
        Receipt spawned = applied(paced, """
                {'type': 'spawn', 'team': 'red', 'units': [
                  {'kind': 'soldier', 'at': [1.5, 6.5], 'ref': 'aide', 'owner': 'cat'},
                  {'kind': 'soldier', 'count': 2, 'area': [4, 5, 2, 2]}]}""");
        Bot cat = paced.join("cat");
        Bot red = paced.join("red");
        cat.order(Order.hold(List.of(paced.id("aide"))));
        red.order(Order.hold(List.of(paced.id("aide"))));
        paced.ticks(3);

        assertThat(spawned.unitIds()).hasSize(3).startsWith(paced.id("aide"));
        assertThat(cat.picture.entities()).extracting(Entity::id).containsAll(spawned.unitIds());
        assertThat(List.of(cat.results(), red.results())).containsExactly(List.of("ok"), List.of("not-yours"));
        assertThat(paced.battle.seats()).contains(new SeatName("cat", "red"));
    }

    @Test
    void aStatusIsAppliedByRefOrById() {
        Bot spectator = table.join(null);
        applied(table, DAZE_FOE);
        applied(
                table,
                "{'type': 'status', 'unit': " + table.id("hero") + ", 'status': 'dazed', 'duration': '5 rounds'}");

        assertThat(Stream.of("foe", "hero")
                        .map(ref -> spectator
                                .picture
                                .entity(table.id(ref))
                                .statuses()
                                .get(0)
                                .until()))
                .containsExactly(3, 6);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "waitForPlayers: true"})
    void theEndIsPublishedBeforeItIsAnsweredAndNothingFollowsIt(String lobby) {
        Table ending = new Table(SKIRMISH + lobby);
        Bot red = ending.join("red");
        CompletableFuture<BattleStatus> seen = ending.steer("{'type': 'end', 'winners': ['blue'], 'reason': 'treaty'}")
                .thenApply(receipt -> ending.battle.status());
        CompletableFuture<Receipt> late = ending.steer(ADD_CAT);
        ending.ticks(2);

        assertThat(seen.getNow(null).outcome().winners()).containsExactly("blue");
        assertThat(red.picture.ended()).isEqualTo(new Ended(List.of("blue"), "treaty"));
        assertRefused(late, "the battle is over");
        ending.pass(HostedBattle.KEPT_AFTER_END.plusSeconds(1));
        assertRefused(ending.steer(ADD_CAT), "the battle is over");
    }

    @Test
    void aSeatAddedInTheLobbyIsWaitedForAndEntersOnTheFirstTick() {
        Table lobby = new Table(SKIRMISH + "waitForPlayers: true");
        assertThat(applied(lobby, ADD_CAT).tick()).isZero();
        CompletableFuture<Receipt> early = lobby.steer(DAZE_FOE);
        lobby.join("red").ready();
        lobby.join("blue").ready();
        Bot cat = lobby.join("cat");
        lobby.ticks(3);
        assertRefused(early, "still waiting");
        assertThat(cat.picture.entities()).extracting(Entity::ref).containsExactlyInAnyOrder("hero", "foe");

        cat.ready();
        lobby.ticks(3);
        assertThat(lobby.journal).extracting(Table.Entry::input).containsExactly(new Input.AddSeat(new Seat("cat", 0)));
        assertThat(cat.last(ServerMessage.Turn.class).waitingFor()).containsExactly("red", "cat");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            {'type': 'add-seat', 'seat': 'blue', 'team': 'red'} | already a seat called "blue"
            {'type': 'status', 'ref': 'ghost', 'status': 'dazed'} | no living unit has the ref "ghost"
            {'type': 'status', 'unit': 1, 'status': 'dazed'} | no living unit has the id 1
            {'type': 'spawn', 'team': 'red', 'units': [{'kind': 'soldier', 'at': [1, 1], 'ref': 'foe'}]} | already has the ref
            {'type': 'spawn', 'team': 'red', 'units': [{'kind': 'soldier', 'area': [0, 0, 48, 8], 'count': 300}]} | no room
            """)
    void whatTheBattleCannotTakeIsAConflict(String command, String cause) {
        CompletableFuture<Receipt> reply = table.steer(command);
        table.ticks(2);

        assertRefused(reply, cause);
        assertThat(table.journal).isEmpty();
        assertThat(table.count("warhost.backend.commands", "result", "conflict"))
                .isOne();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            [] | expected keys and values
            {} | the key "type" is missing
            {'type': 'spwan'} | did you mean "spawn"
            {'type': 'end', 'winner': []} | did you mean "winners"
            {'type': 'end', 'winners': ['rde']} | winners[0]: unknown team
            {'type': 'status', 'status': 'dazed'} | give either
            {'type': 'status', 'ref': 'foe', 'status': 'dazed', 'duration': 3} | duration: expected a duration
            {'type': 'add-seat', 'seat': '', 'team': 'red'} | a name has 1 to 64
            {'type': 'spawn', 'team': 'red', 'units': []} | from 1 to 1,000 units, not 0
            {'type': 'spawn', 'team': 'red', 'units': [{'kind': 'soldier', 'at': [99, 1]}]} | units[0].at[0]
            """)
    void aMistakeIsNamedBeforeTheBattleHearsOfIt(String command, String cause) {
        assertThatThrownBy(() -> table.steer(command))
                .isInstanceOf(ContentException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aStatusBeyondAUnitsFillIsAConflict() {
        String statuses = IntStream.range(0, Status.MAX_PER_UNIT)
                .mapToObj(i -> "mark" + i + ": {}, ")
                .collect(Collectors.joining());
        Table marked = new Table(SKIRMISH.replace("statuses: {", "statuses: {" + statuses));
        IntStream.range(0, Status.MAX_PER_UNIT).forEach(i -> applied(marked, DAZE_FOE.replace("dazed", "mark" + i)));
        CompletableFuture<Receipt> reply = marked.steer(DAZE_FOE);
        marked.ticks(2);

        assertRefused(reply, "as many statuses as it can");
        assertThat(marked.count("warhost.statuses.dropped")).isOne();
    }

    @Test
    void waitingCommandsHaveALimit() {
        IntStream.range(0, BackendDoor.MAX_WAITING)
                .mapToObj(unused -> table.steer(DAZE_FOE))
                .forEach(reply -> assertThat(reply).isNotDone());
        assertRefused(table.steer(DAZE_FOE), "try again");
        assertThat(table.count("warhost.backend.commands", "result", "busy")).isOne();

        table.ticks(1);
        assertThat(table.steer(DAZE_FOE)).isNotDone();
    }

    @ParameterizedTest
    @CsvSource({"1, 126", "61, 50"})
    void seatsAreAddedUntilTheirNumberOrTheirMessageIsFull(int nameLength, int atLeast) {
        Bot red = table.join("red");
        List<CompletableFuture<Receipt>> replies = IntStream.range(0, Scenario.MAX_SEATS)
                .mapToObj(seat -> table.steer(ADD_CAT.replace("cat", "é".repeat(nameLength) + seat)))
                .toList();
        table.ticks(Scenario.MAX_SEATS + 1);

        assertRefused(replies.get(Scenario.MAX_SEATS - 1), "no room for another seat");
        assertThat(red.last(ServerMessage.Seats.class).seats()).hasSizeBetween(2 + atLeast, Scenario.MAX_SEATS);
    }

    @Test
    void aStatusOnAnImmuneUnitIsAConflictThatSaysSo() {
        Table immune = new Table(SKIRMISH.replace("soldier: {", "soldier: {immunities: [dazed], "));

        CompletableFuture<Receipt> reply = immune.steer(DAZE_FOE);
        immune.ticks(2);

        assertRefused(reply, "is immune to \"dazed\"");
    }

    @Test
    void aSideThatHasUsedUpItsReserveLeavesTheOthersAlone() {
        Table tight = new Table(SKIRMISH + "reserve: 2");
        String spawn =
                "{'type': 'spawn', 'team': 'red', 'units': [{'kind': 'soldier', 'count': 2, 'area': [9, 0, 8, 8]}]}";
        applied(tight, spawn);

        CompletableFuture<Receipt> reply = tight.steer(spawn);

        assertThat(applied(tight, spawn.replace("red", "blue")).unitIds()).hasSize(2);
        assertRefused(reply, "side has no room");
    }

    static void assertRefused(CompletableFuture<Receipt> reply, String cause) {
        assertThatThrownBy(() -> reply.getNow(null))
                .cause()
                .isInstanceOf(CommandRefusal.class)
                .hasMessageContaining(cause);
    }

    private static Receipt applied(Table table, String command) {
        CompletableFuture<Receipt> reply = table.steer(command);
        table.ticks(2);
        return requireNonNull(reply.getNow(null));
    }
}
