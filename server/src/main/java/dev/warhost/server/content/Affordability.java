package dev.warhost.server.content;

import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Cost;
import dev.warhost.sim.rules.Figures;
import dev.warhost.sim.rules.Kind;
import dev.warhost.sim.rules.Placement;
import dev.warhost.sim.rules.Prowess;
import dev.warhost.sim.rules.Status;
import java.util.List;
import java.util.Optional;

/** Refuses an ability that neither its kind nor any placed unit of it could pay for, even with every status's help. */
record Affordability(Vocabulary words, List<Ability> abilities, List<Status> statuses, List<Placement> placements) {
    /** All that statuses could add to a figure at once. */
    private record Boost(long add, long percent) {
        long of(int base) {
            return (base + add) * (100 + percent) / 100;
        }
    }

    void require(List<Kind> kinds) {
        List<Fields> entries = words.kinds().read((name, node) -> node.fields(RulesFormat.KindEntry.class));
        for (int index = 0; index < kinds.size(); index++) {
            require(index, kinds.get(index), entries.get(index));
        }
    }

    private void require(int index, Kind kind, Fields entry) {
        Boost actions = boost(kind, Status.Stat.ACTIONS);
        Boost moves = boost(kind, Status.Stat.MOVES);
        for (Node name : entry.items("abilities", Kind.MAX_ABILITIES)) {
            Cost cost = abilities.get(words.abilities().indexOf(name)).cost();
            Optional<String> lack = lack(cost, kind.figures(), actions, moves);
            if (lack.isPresent()
                    && placements.stream()
                            .filter(placed -> placed.kind() == index)
                            .allMatch(placed ->
                                    lack(cost, placed.figures(), actions, moves).isPresent())) {
                throw name.error(Wording.quote(name.text()) + " costs " + lack.get());
            }
        }
    }

    private Optional<String> lack(Cost cost, Figures figures, Boost actions, Boost moves) {
        Prowess prowess = figures.prowess();
        Optional<String> lack = lack(cost.energy(), "energy", prowess.energy());
        if (cost.health() >= figures.maxHealth()) {
            return Optional.of(cost.health() + " health and its user must have more, but this kind has at most "
                    + figures.maxHealth());
        }
        if (lack.isPresent() || !words.inTurns()) {
            return lack;
        }
        long mostMoves = figures.isImmobile() ? prowess.moves() : moves.of(prowess.moves());
        return lack(cost.actions(), cost.actions() == 1 ? "action" : "actions", actions.of(prowess.actions()))
                .or(() -> lack(cost.moves(), cost.moves() == 1 ? "move" : "moves", mostMoves));
    }

    private static Optional<String> lack(int price, String what, long most) {
        return price > most
                ? Optional.of(price + " " + what + ", but this kind has at most " + most)
                : Optional.empty();
    }

    /** Any status counts that the kind is not immune to, because a backend or a plugin may give it. */
    private Boost boost(Kind kind, Status.Stat stat) {
        long add = 0;
        long percent = 0;
        for (int index = 0; index < statuses.size(); index++) {
            Status status = statuses.get(index);
            long stacks = kind.traits().immunities().contains(index) ? 0 : status.maxStacks();
            for (Status.Modifier modifier : status.modifiers()) {
                boolean hastens = stat == Status.Stat.MOVES && modifier.stat() == Status.Stat.SPEED;
                add += modifier.stat() == stat ? stacks * Math.max(0, modifier.add()) : 0;
                percent += modifier.stat() == stat || hastens ? stacks * Math.max(0, modifier.percent()) : 0;
            }
        }
        return new Boost(add, percent);
    }
}
