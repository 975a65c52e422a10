package dev.warhost.server.recording;

import dev.warhost.sim.Rules;
import dev.warhost.sim.rules.Placement;
import dev.warhost.sim.rules.Seat;
import dev.warhost.sim.rules.Swing;
import java.util.List;

/** A small battle whose recording has every type of record and of command, and every type of entity. */
final class Sample {
    static final String SCENARIO = """
            name: Sample
            seed: 7
            fog: true
            victory: none
            reserve: 4
            periods: {day: {}, night: {darkness: 0.7}}
            day: [{day: 1 round}, {night: 9 rounds}]
            map:
              rows: ["....#.......", "............", "....#....~..", "....#......."]
              props: [{kind: gate, at: [4.5, 1.5]}, {kind: lamp, at: [1.5, 3.5]}]
              cellEffects: [{kind: tar, area: [10, 0, 2, 1]}]
            lights: {glow: {radius: 3}}
            props: {gate: {door: true}, lamp: {health: 9, light: glow}}
            cellEffects: {tar: {burning: true}}
            statuses: {sore: {duration: 2s, every: 1s, effects: [{damage: 1}]}}
            abilities: {jab: {range: 1.5, cooldown: 1s, chance: 0.8, effects: [{damage: {min: 5, max: 15}}]}}
            kinds:
              hero: {health: 500, speed: 3, brain: guard, abilities: [jab]}
              rat: {health: 20, speed: 2, brain: hunt, abilities: [jab]}
            teams:
              - {name: red, units: [{kind: hero, at: [0.5, 1.5], ref: hero, data: {skin: gold}}]}
              - {name: blue, units: [{kind: rat, at: [8.5, 1.5], ref: rat}]}
            """;

    static final int TICKS = 330;

    private Sample() {}

    static Take take() {
        Take take = new Take(SCENARIO, RecorderSettings.DEFAULT);
        Placement rat = take.battle.scenario().placements().get(1);
        Placement.Area corner = new Placement.Area(6, 3, 3, 1, 2);
        Placement pack = new Placement(1, rat.kind(), rat.figures(), 20, corner, Placement.ANY_SEAT, null, null);
        take.step(new Input.SwingDoor(4, 1, Swing.OPEN), new Input.AddSeat(new Seat("guest", 1)))
                .step(take.move("hero", 7, 1))
                .step(new Input.Afflict(take.battle.units().id[take.slotOf("hero")], 0, 0))
                .ticks(96)
                .step(new Input.Spawn(List.of(pack)), new Input.Resign(2));
        take.entries.add(Entry.Note.of(100, "seats", List.of("guest")));
        take.resume(Rules.VERSION, false);
        // These three change nothing in real time.
        take.entries.add(new Entry.Command(101, new Input.EndTurn(0)));
        take.step(new Input.TimeOut(1), new Input.Autoplay(), new Input.StandIn(0, true))
                .ticks(TICKS - 102)
                .step(new Input.End(List.of(0), "enough"));
        take.recorder.finish(List.of("red"), "enough");
        return take;
    }
}
