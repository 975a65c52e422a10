package dev.warhost.sim.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SlotSetTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 64, 4_032, 4_095, 4_096, 4_097, 100_000})
    void itAgreesWithABitSet(int capacity) {
        Random random = new Random(capacity);
        int[] slots = IntStream.concat(IntStream.of(0, capacity - 1), random.ints(12, 0, capacity))
                .toArray();
        SlotSet set = new SlotSet(capacity);
        BitSet expected = new BitSet();
        for (int step = 1; step <= 300; step++) {
            int slot = slots[random.nextInt(slots.length)];
            boolean member = random.nextBoolean();
            set.set(slot, member);
            expected.set(slot, member);
            if (step % 100 == 0) {
                set.clear();
                expected.clear();
            }

            SlotSet union = new SlotSet(capacity);
            union.addAll(set);
            int[] listed = new int[slots.length];
            assertThat(Arrays.copyOf(listed, set.listInto(listed)))
                    .isEqualTo(expected.stream().toArray())
                    .isEqualTo(membersOf(set))
                    .isEqualTo(membersOf(union))
                    .isEqualTo(membersOf(loadedOver(slot, set, capacity)));
        }
    }

    @Test
    void itsDifferencesAndIntersectionsAgreeWithTestsOfEachSlot() {
        int capacity = 10_000;
        Random random = new Random(1);
        for (int round = 0; round < 20; round++) {
            int[] slots = random.ints(30, 0, capacity).toArray();
            SlotSet one = new SlotSet(capacity);
            SlotSet other = new SlotSet(capacity);
            Arrays.stream(slots, 0, 20).forEach(one::add);
            Arrays.stream(slots, 10, 30).forEach(other::add);
            int[] inBoth = Arrays.stream(membersOf(one)).filter(other::has).toArray();
            int[] inOneOnly = Arrays.stream(membersOf(one))
                    .filter(slot -> !other.has(slot))
                    .toArray();
            SlotSet common = new SlotSet(capacity);

            common.addCommon(one, other);
            one.removeAll(other);

            assertThat(membersOf(common)).isEqualTo(inBoth);
            assertThat(membersOf(one)).isEqualTo(inOneOnly).hasSize(one.count());
        }
    }

    private static SlotSet loadedOver(int formerMember, SlotSet saved, int capacity) {
        StateWriter writer = new StateWriter();
        writer.section("test");
        saved.traverse("set", writer);
        SlotSet loaded = new SlotSet(capacity);
        loaded.add(formerMember);
        StateReader reader = new StateReader(writer.bytes(), true);
        reader.section("test");
        loaded.traverse("set", reader);
        return loaded;
    }

    private static int[] membersOf(SlotSet set) {
        return IntStream.iterate(set.first(), slot -> slot >= 0, set::after).toArray();
    }
}
