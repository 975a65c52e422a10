package com.example.pack;

import dev.warhost.api.Plugin;
import dev.warhost.api.Registry;

/** Rules for wolves, who are weak alone and deadly together. */
public final class PackPlugin implements Plugin {
    @Override
    public String name() {
        return "pack";
    }

    @Override
    public void register(Registry registry) {
        registry.effect("flank", Flank::of);
        registry.status("fester", Fester::of);
        registry.brain("stalker", Stalker::of);
        registry.victory("rout", Rout::of);
        registry.column(Fester.PULSES);
        registry.column(Rout.TERROR);
    }
}
