/** Internal. Who may do what: the API key, tickets and their revocation, origins, TLS, and the secrets behind them. */
@NullMarked
package dev.warhost.server.access;

import org.jspecify.annotations.NullMarked;
