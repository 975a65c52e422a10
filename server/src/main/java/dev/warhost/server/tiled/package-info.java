/** Internal. Reads the files of the Tiled map editor, and knows nothing of what a map means to a battle. */
@NullMarked
package dev.warhost.server.tiled;

import org.jspecify.annotations.NullMarked;
