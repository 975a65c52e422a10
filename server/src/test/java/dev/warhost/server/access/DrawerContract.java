package dev.warhost.server.access;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What every {@link Drawer} does. */
public abstract class DrawerContract {
    protected static final String ONE = "0000010000000001";
    protected static final String TWO = "0000010000000002-ended";
    protected static final String FAR = "0000011000000001";

    private Drawer drawer;

    /** As a new process would, on what the last one left. It may write under the three names above. */
    protected abstract Drawer open(String drawer) throws IOException;

    /** Behind the drawer's back. */
    protected abstract void overwrite(String drawer, String name, byte[] bytes) throws IOException;

    /** Where an operator would look. */
    protected abstract byte[] foundAside(String drawer, String name) throws IOException;

    @BeforeEach
    void openOne() throws IOException {
        drawer = open("notices");
    }

    @Test
    void aNewOneIsEmptyAndPassesOverWhatItLacks() throws IOException {
        drawer.remove(ONE);

        assertThat(drawer.read("", DrawerContract::word)).isEqualTo(new Drawer.Contents<>(List.of(), List.of()));
    }

    @Test
    void theLatestOfADocumentOutlivesTheProcess() throws IOException {
        drawer.put(ONE, saying("the first, which is longer"));
        drawer.put(ONE, saying("zwölf \0"));

        assertThat(words(open("notices"), "")).containsExactly("zwölf \0");
    }

    @Test
    void aPrefixPicksAndRemovalTakesOnlyItsOwn() throws IOException {
        drawer.put(ONE, saying("one"));
        drawer.put(TWO, saying("two"));
        drawer.put(FAR, saying("far"));
        assertThat(words(drawer, "0000010")).containsExactlyInAnyOrder("one", "two");
        assertThat(words(drawer, FAR)).containsExactly("far");
        assertThat(words(drawer, "0000012")).isEmpty();

        drawer.remove(ONE);
        assertThat(words(drawer, "")).containsExactlyInAnyOrder("two", "far");
    }

    @Test
    void twoDrawersShareNothing() throws IOException {
        drawer.put(ONE, saying("notice"));

        Drawer other = open("revoked");
        other.put(ONE, saying("revocation"));
        assertThat(words(other, "")).containsExactly("revocation");
        other.remove(ONE);

        assertThat(words(drawer, "")).containsExactly("notice");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"word\": \"to", "{\"other\": 1}"})
    void aDamagedOneIsNamedAndCopiedAsideAndTheRestAreRead(String damage) throws IOException {
        drawer.put(ONE, saying("one"));
        drawer.put(TWO, saying("two"));
        overwrite("notices", TWO, damage.getBytes(UTF_8));

        assertThat(drawer.read("", DrawerContract::word))
                .isEqualTo(new Drawer.Contents<>(List.of("one"), List.of(TWO)));

        drawer.remove(TWO);
        assertThat(drawer.read("", DrawerContract::word).damaged()).isEmpty();
        assertThat(foundAside("notices", TWO)).asString(UTF_8).isEqualTo(damage);
    }

    public static JsonNode saying(String word) {
        return JsonMapper.shared().createObjectNode().put("word", word);
    }

    private static String word(JsonNode document) {
        return document.required("word").stringValue();
    }

    private static List<String> words(Drawer drawer, String prefix) throws IOException {
        return drawer.read(prefix, DrawerContract::word).documents();
    }
}
