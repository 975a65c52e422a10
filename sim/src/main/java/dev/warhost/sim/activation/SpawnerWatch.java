package dev.warhost.sim.activation;

import dev.warhost.sim.rules.Spawner;
import dev.warhost.sim.spawning.Spawners;
import dev.warhost.sim.state.GameTime;
import dev.warhost.sim.state.IntList;
import dev.warhost.sim.units.Areas;
import dev.warhost.sim.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps awake the spawners that somebody is near. Each is filed under every area that it touches. */
final class SpawnerWatch {
    private final GameTime time;
    private final List<Spawner> rules;
    private final Spawners spawners;
    private final Nearness nearness;
    private final int lingerTicks;
    private final @Nullable IntList[] ofAreas;

    SpawnerWatch(World world, Spawners spawners, Nearness nearness, int lingerTicks) {
        time = world.time();
        rules = world.scenario().script().spawners();
        this.spawners = spawners;
        this.nearness = nearness;
        this.lingerTicks = lingerTicks;
        Areas areas = world.units().sleepers.areas();
        ofAreas = new IntList[areas.count()];
        for (int spawner = 0; spawner < rules.size(); spawner++) {
            if (!spawners.isAwake(spawner)) {
                for (int area : areas.touching(rules.get(spawner).area())) {
                    file(spawner, area);
                }
            }
        }
    }

    /** A waking unit is near an area. */
    void approach(int area, int slot) {
        IntList filed = ofAreas[area];
        for (int i = 0; filed != null && i < filed.size(); i++) {
            int spawner = filed.get(i);
            if (nearness.rouses(slot, rules.get(spawner), spawners.isAwake(spawner))) {
                spawners.keepAwake(spawner, time.after(lingerTicks));
            }
        }
    }

    private void file(int spawner, int area) {
        IntList filed = ofAreas[area];
        if (filed == null) {
            filed = new IntList();
            ofAreas[area] = filed;
        }
        filed.add(spawner);
    }
}
