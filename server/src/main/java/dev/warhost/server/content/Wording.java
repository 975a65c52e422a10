package dev.warhost.server.content;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** The parts of a refusal that show a user's own text, which may be of any length and hold any character. */
public final class Wording {
    private static final int MAX_SHOWN_CHARS = 80;
    private static final int MAX_LISTED_NAMES = 16;

    private Wording() {}

    public static String quote(String text) {
        return '"' + excerpt(text) + '"';
    }

    static String excerpt(String text) {
        return escape(text, MAX_SHOWN_CHARS);
    }

    /** Spells out what cannot be seen, or would break a line of a log or steer a terminal. */
    static String escape(String text, int maxChars) {
        String shown = text.codePoints()
                .limit(maxChars)
                .mapToObj(c -> isVisible(c) ? Character.toString(c) : String.format("\\u%04X", c))
                .collect(Collectors.joining());
        return text.codePointCount(0, text.length()) > maxChars ? shown + "..." : shown;
    }

    static String count(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    /** Says that {@code name} is none of the {@code known}, and offers the nearest, or else all of them. */
    static String unknown(String what, String name, Collection<String> known) {
        String advice = nearest(name, known)
                .map(near -> "did you mean " + quote(near) + "?")
                .orElseGet(() -> known.isEmpty() ? "none is defined" : "expected one of " + list(known));
        return "unknown " + what + " " + quote(name) + "; " + advice;
    }

    public static String list(Collection<String> names) {
        String shown =
                names.stream().limit(MAX_LISTED_NAMES).map(Wording::quote).collect(Collectors.joining(", "));
        return names.size() > MAX_LISTED_NAMES ? shown + ", ..." : shown;
    }

    private static Optional<String> nearest(String name, Collection<String> known) {
        if (name.length() > MAX_SHOWN_CHARS) {
            return Optional.empty();
        }
        return known.stream()
                .filter(other -> 2 * edits(name, other) <= Math.max(name.length(), other.length()))
                .min(Comparator.comparingInt(other -> edits(name, other)));
    }

    /** Insertions, deletions, replacements and swaps of neighbours from one name to the other, ignoring case. */
    private static int edits(String from, String to) {
        char[] a = from.toLowerCase(Locale.ROOT).toCharArray();
        char[] b = to.toLowerCase(Locale.ROOT).toCharArray();
        int[][] cost = new int[a.length + 1][b.length + 1];
        for (int i = 0; i <= a.length; i++) {
            for (int j = 0; j <= b.length; j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int replaced = cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
                cost[i][j] = Math.min(replaced, 1 + Math.min(cost[i - 1][j], cost[i][j - 1]));
                if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                    cost[i][j] = Math.min(cost[i][j], 1 + cost[i - 2][j - 2]);
                }
            }
        }
        return cost[a.length][b.length];
    }

    private static boolean isVisible(int codePoint) {
        return switch (Character.getType(codePoint)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> false;
            case Character.SPACE_SEPARATOR -> codePoint == ' ';
            default -> true;
        };
    }
}
