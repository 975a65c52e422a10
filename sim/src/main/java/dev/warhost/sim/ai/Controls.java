package dev.warhost.sim.ai;

import dev.warhost.sim.combat.Combat;
import dev.warhost.sim.movement.Movement;
import dev.warhost.sim.orders.Engagements;
import dev.warhost.sim.orders.OrderDesk;
import dev.warhost.sim.orders.Orders;
import dev.warhost.sim.path.Navigator;

/** The parts of a real-time battle that decisions steer. */
public record Controls(
        Navigator navigator,
        Movement movement,
        Combat combat,
        Engagements engagements,
        Orders orders,
        OrderDesk desk) {}
