/** Public. A server inside your own program: start at {@link dev.warhost.embed.EmbeddedServer#builder}. */
@NullMarked
package dev.warhost.embed;

import org.jspecify.annotations.NullMarked;
