/**
 * Internal. Joins the public API to the simulation's hooks. Each call of a plugin's rule gets handles of its own, which
 * read the battle as one side knows it and collect what the rule asks for. Nothing here writes to a battle.
 */
@NullMarked
package dev.warhost.server.extension;

import org.jspecify.annotations.NullMarked;
