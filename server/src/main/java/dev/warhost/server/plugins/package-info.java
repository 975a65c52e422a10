/** Internal. Loads plugins, and knows what they offer. */
@NullMarked
package dev.warhost.server.plugins;

import org.jspecify.annotations.NullMarked;
