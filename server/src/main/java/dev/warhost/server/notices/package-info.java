/** Internal. Tells a game's backend of turns and outcomes, by signed HTTP requests that are repeated until taken. */
@NullMarked
package dev.warhost.server.notices;

import org.jspecify.annotations.NullMarked;
