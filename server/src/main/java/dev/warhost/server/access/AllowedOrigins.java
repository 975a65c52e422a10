package dev.warhost.server.access;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The sites whose pages may open a WebSocket. Only browsers are bound to tell the truth about that. */
public final class AllowedOrigins {
    public static final AllowedOrigins ANY = new AllowedOrigins(List.of(Pattern.compile(".*", Pattern.DOTALL)));

    /** A page that is sandboxed, or opened from a file, has the origin "null". */
    private static final Pattern ENTRY =
            Pattern.compile("null|[a-z][a-z0-9+.-]*://((\\*\\.)?[\\w.-]+|\\[[\\p{XDigit}:.]+])(:\\d{1,5})?");

    private final List<Pattern> sites;

    private AllowedOrigins(List<Pattern> sites) {
        this.sites = sites;
    }

    /** Reads a list with commas or spaces, or throws IllegalArgumentException with a message for the operator. */
    public static AllowedOrigins parse(String list) {
        return new AllowedOrigins(Arrays.stream(list.split("[,\\s]+", -1))
                .filter(entry -> !entry.isEmpty())
                .map(AllowedOrigins::site)
                .toList());
    }

    /** With the site of that URL too, whatever its path. */
    public AllowedOrigins and(String url) {
        Pattern site = site(url.replaceFirst("(://[^/]*)/.*", "$1"));
        return new AllowedOrigins(Stream.concat(sites.stream(), Stream.of(site)).toList());
    }

    /** Takes a handshake's headers. What is no browser may send no origin, and the server's own pages are welcome. */
    public boolean admits(@Nullable String origin, @Nullable String host) {
        if (origin == null) {
            return true;
        }
        String site = asBrowsersWrite(origin);
        return Stream.of("http://", "https://").anyMatch(scheme -> site.equals(asBrowsersWrite(scheme + host)))
                || sites.stream().anyMatch(allowed -> allowed.matcher(site).matches());
    }

    private static Pattern site(String entry) {
        String site = asBrowsersWrite(entry);
        if (!ENTRY.matcher(site).matches()) {
            throw new IllegalArgumentException(
                    "\"" + entry
                            + "\" is not an origin like https://play.example.com, http://localhost:5173 or https://*.example.com");
        }
        int star = site.indexOf('*');
        return Pattern.compile(
                star < 0
                        ? Pattern.quote(site)
                        : Pattern.quote(site.substring(0, star)) + "[\\w.-]+"
                                + Pattern.quote(site.substring(star + 1)));
    }

    private static String asBrowsersWrite(String origin) {
        return origin.toLowerCase(Locale.ROOT)
                .replaceFirst("/$", "")
                .replaceFirst("^(http://.*):80$", "$1")
                .replaceFirst("^(https://.*):443$", "$1");
    }
}
