/** Internal. Keeps battles' bytes safe, on threads of its own. It does not know what they mean. */
@NullMarked
package dev.warhost.server.storage;

import org.jspecify.annotations.NullMarked;
