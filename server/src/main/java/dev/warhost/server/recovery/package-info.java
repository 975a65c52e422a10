/** Internal. What is stored of a battle, and how it is brought back. The host's own state is opaque notes to it. */
@NullMarked
package dev.warhost.server.recovery;

import org.jspecify.annotations.NullMarked;
