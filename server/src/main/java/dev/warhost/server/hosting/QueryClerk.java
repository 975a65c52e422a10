package dev.warhost.server.hosting;

import dev.warhost.protocol.message.ClientMessage;
import dev.warhost.protocol.message.ClientMessage.Query;
import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.message.ServerMessage.Hit;
import dev.warhost.protocol.message.ServerMessage.Place;
import dev.warhost.protocol.message.ServerMessage.Range;
import dev.warhost.protocol.message.ServerMessage.Result;
import dev.warhost.protocol.wire.Answers;
import dev.warhost.protocol.wire.ErrorCode;
import dev.warhost.server.hosting.BattleStatus.State;
import dev.warhost.sim.Battle;
import dev.warhost.sim.combat.Preview;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.turns.Reach;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** Answers queries, between ticks. They change nothing, so they pass no gate and leave no trace in a seat. */
final class QueryClerk {
    private static final double HUNDREDTHS = 100;

    private final Battle battle;
    private final Vocabulary vocabulary;

    QueryClerk(Battle battle, Vocabulary vocabulary) {
        this.battle = battle;
        this.vocabulary = vocabulary;
    }

    Result answer(Client client, Query query, State state) {
        if (client.isSpectator()) {
            return Answers.refusal(query, ErrorCode.SPECTATOR, "a spectator has no units to ask about");
        }
        if (state != State.RUNNING) {
            return Answers.refusal(query, ErrorCode.NOT_RUNNING, "the battle has not started, or is over");
        }
        if (!client.answers.take(client.link)) {
            return Answers.refusal(query, ErrorCode.QUEUE_FULL, "read the earlier answers before asking again");
        }
        return query instanceof ClientMessage.Preview preview
                ? preview(client.seat, preview)
                : reach(client.seat, (ClientMessage.Reach) query);
    }

    private Result preview(int seat, ClientMessage.Preview query) {
        Preview preview = battle.preview(
                seat,
                query.unit(),
                vocabulary.ability(query.ability()),
                Objects.requireNonNullElse(query.target(), 0),
                vocabulary.place(query.x(), query.y()));
        if (preview.verdict() != Verdict.ACCEPTED) {
            return Answers.refusal(query, vocabulary.problem(preview.verdict()));
        }
        return Answers.preview(
                query,
                preview.hits().stream().map(this::describe).toList(),
                preview.obstacle() == Verdict.ACCEPTED ? null : Vocabulary.code(preview.obstacle()));
    }

    private Result reach(int seat, ClientMessage.Reach query) {
        if (vocabulary.isOffMap(query.x(), query.y())) {
            return Answers.refusal(query, vocabulary.problem(Verdict.OFF_MAP));
        }
        Reach reach = battle.reach(seat, query.unit(), vocabulary.place(query.x(), query.y()));
        if (reach.verdict() != Verdict.ACCEPTED) {
            return Answers.refusal(query, vocabulary.problem(reach.verdict()));
        }
        List<Double> costs = reach.costs().stream()
                .map(cost -> cost < 0 ? -1 : cost / HUNDREDTHS)
                .toList();
        return Answers.reach(
                query,
                new ServerMessage.ReachCells(reach.cellX(), reach.cellY(), reach.width(), reach.height(), costs),
                reach.path().isEmpty()
                        ? null
                        : reach.path().stream().map(QueryClerk::place).toList());
    }

    private Hit describe(Preview.Hit hit) {
        return new Hit(
                hit.id(),
                new Range(hit.minDamage(), hit.maxDamage()),
                (double) hit.chance() / Ability.CERTAIN,
                hit.statuses().stream()
                        .map(status -> battle.scenario().statuses().get(status).name())
                        .toList(),
                hit.maxHeal() == 0 ? null : new Range(hit.minHeal(), hit.maxHeal()),
                hit.pushTo() == Point.NONE ? null : place(hit.pushTo()),
                hit.also().isEmpty()
                        ? null
                        : hit.also().stream()
                                .map(also ->
                                        also.name().toLowerCase(Locale.ROOT).replace('_', '-'))
                                .toList());
    }

    private static Place place(long point) {
        return new Place(Fixed.toCells(Point.x(point)), Fixed.toCells(Point.y(point)));
    }
}
