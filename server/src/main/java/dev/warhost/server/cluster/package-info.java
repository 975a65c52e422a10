/** Internal. Makes one server of several. Pekko decides who is a member and who holds each lot; no tick or frame passes through it. */
@NullMarked
package dev.warhost.server.cluster;

import org.jspecify.annotations.NullMarked;
