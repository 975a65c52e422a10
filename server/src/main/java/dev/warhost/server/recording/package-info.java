/** Internal. The format of a recording, and what writes, reads and re-simulates one. It opens no file itself. */
@NullMarked
package dev.warhost.server.recording;

import org.jspecify.annotations.NullMarked;
