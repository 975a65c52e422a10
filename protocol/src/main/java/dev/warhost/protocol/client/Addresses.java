package dev.warhost.protocol.client;

import dev.warhost.protocol.wire.Redirects;
import java.io.IOException;
import java.net.URI;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Chooses where to say hello. Attempts go in rounds: the address that the user gave, then the fallbacks of the latest
 * welcome. The address that sent that welcome comes last, because a frozen node takes the longest to fail.
 */
final class Addresses {
    private final URI first;
    private URI current;
    private List<URI> round;
    private int position;
    private int redirects;

    Addresses(URI first) {
        this.first = first;
        current = first;
        round = List.of(first);
    }

    URI current() {
        return current;
    }

    /** Whether a redirect led to the current address, and no welcome has come from it yet. */
    boolean isRedirected() {
        return redirects > 0;
    }

    /** Moves to the address that a redirect names, or throws why not. */
    void follow(String url) throws IOException {
        current = Redirects.follow(current, url, redirects);
        redirects++;
    }

    /** Ends the round, and plans the one that follows the loss of this connection. */
    void welcomed(List<String> fallbacks) {
        Set<URI> inOrder = new LinkedHashSet<>(List.of(first));
        fallbacks.forEach(url -> Redirects.fallback(current, url).ifPresent(inOrder::add));
        inOrder.remove(current);
        inOrder.add(current);
        round = List.copyOf(inOrder);
        position = round.size() - 1;
        redirects = 0;
    }

    /** Gives the current address up for the next. */
    void advance() {
        position = (position + 1) % round.size();
        current = round.get(position);
        redirects = 0;
    }

    boolean startsRound() {
        return position == 0;
    }
}
