package dev.warhost.protocol.wire;

import dev.warhost.protocol.message.Frame;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Constants travel in kebab case: {@code ATTACK_MOVE} is {@code attack-move}. */
final class WireName {
    private WireName() {}

    static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static List<String> ofAll(Enum<?>[] constants) {
        return Arrays.stream(constants).map(WireName::of).toList();
    }

    /** The name that has this number in a binary frame. */
    static String numbered(List<String> known, int number) {
        return number < known.size() ? known.get(number) : Frame.UNKNOWN;
    }
}
