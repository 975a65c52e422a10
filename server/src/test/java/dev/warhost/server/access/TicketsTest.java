package dev.warhost.server.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.stream.Stream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TicketsTest {
    private static final String SECRET = "é" + "s".repeat(62);
    private static final String HS256 = "{'alg':'HS256','typ':'JWT'}";
    private static final String RED = "{'battle':'b','sub':'ann','team':'red','exp':2000}";

    private Instant now = Instant.ofEpochSecond(1000);
    private final Tickets tickets = new Tickets(SECRET, () -> now);

    @Test
    void ourOwnTicketsLastThirtyDays() throws Exception {
        String seat = tickets.forSeat("b", "ann", "red");
        now = now.plus(Duration.ofDays(30)).minusSeconds(1);
        assertThat(tickets.verify(seat)).isEqualTo(new Ticket("b", "ann", "red", 0));
        assertThat(tickets.verify(tickets.forSpectator("b"))).isEqualTo(new Ticket("b", null, null, 0));
        now = now.plusSeconds(1);
        assertRefused(seat, "expired");
    }

    @Test
    void aBackendMintsOneWithNothingButHmac() throws Exception {
        assertThat(tickets.verify(mint(HS256, RED, "HmacSHA256", SECRET))).isEqualTo(new Ticket("b", "ann", "red", 0));
        String spectator = mint(HS256, "{'battle':'b','role':'spectator','exp':2000.5}", "HmacSHA256", SECRET);
        assertThat(tickets.verify(spectator).seat()).isNull();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'battle':'b','sub':'ann','team':'red'}                               | no "exp"
            {'battle':'b','sub':'ann','team':'red','exp':'soon'}                  | well-formed
            {'battle':'b','sub':'ann','team':'red','exp':2000,'nbf':1500}         | not valid before
            {'sub':'ann','team':'red','exp':2000}                                 | "battle"
            {'battle':7,'sub':'ann','team':'red','exp':2000}                      | "battle"
            {'battle':'b','team':'red','exp':2000}                                | "sub"
            {'battle':'b','sub':'ann','role':'admin','exp':2000}                  | "team"
            {'battle':'b','sub':'ann','team':'red','role':'spectator','exp':2000} | both
            null                                                                  | well-formed
            """)
    void faultyClaimsAreNamed(String claims, String cause) throws Exception {
        assertRefused(mint(HS256, claims, "HmacSHA256", SECRET), cause);
    }

    @Test
    void onlyHs256WithOurSecretCounts() throws Exception {
        assertRefused(mint(HS256, RED, "HmacSHA256", "another".repeat(8)), "not signed with");
        assertRefused(mint("{'alg':'HS512'}", RED, "HmacSHA512", SECRET), "not HS256");
        assertRefused(part("{'alg':'none'}") + "." + part(RED) + ".", "well-formed");
        String altered = mint(HS256, RED, "HmacSHA256", SECRET).replace(part(RED), part(RED.replace("red", "blue")));
        assertRefused(altered, "not signed with");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "null",
                "[]",
                "{}",
                "",
                "{'alg':null}",
                "{'alg':7}",
                "{'alg':'HS256','crit':[null]}",
                "{'alg':'HS256','jwk':{'kty':'RSA'}}",
                "{'alg':'HS256','x5c':[null]}"
            })
    void aFaultyHeaderIsABadTicketAndNothingWorse(String header) throws Exception {
        assertRefused(mint(header, RED, "HmacSHA256", "another".repeat(8)), "ticket");
    }

    @Test
    void textThatIsNoTicketIsRefused() {
        Stream.of("", "not-a-ticket", "..", "a.b.c", "a.b.c.d.e").forEach(text -> assertRefused(text, "well-formed"));
        assertRefused("a".repeat(Tickets.MAX_TICKET_CHARS + 1), "longer than");
    }

    @Test
    void aShortSecretIsRefusedWithoutBeingShown() {
        assertThatThrownBy(() -> new Tickets("s".repeat(31), () -> now))
                .isInstanceOf(SecretException.class)
                .hasMessage("the ticket secret has 31 bytes, and HS256 needs at least 32");
    }

    private void assertRefused(String ticket, String cause) {
        assertThatThrownBy(() -> tickets.verify(ticket))
                .isInstanceOf(BadTicketException.class)
                .hasMessageContaining(cause);
    }

    private static String mint(String header, String claims, String algorithm, String secret)
            throws GeneralSecurityException {
        String signed = part(header) + "." + part(claims);
        Mac mac = Mac.getInstance(algorithm);
        mac.init(new SecretKeySpec(secret.getBytes(StandardCharsets.UTF_8), algorithm));
        return signed + "." + base64(mac.doFinal(signed.getBytes(StandardCharsets.UTF_8)));
    }

    private static String part(String json) {
        return base64(json.replace('\'', '"').getBytes(StandardCharsets.UTF_8));
    }

    private static String base64(byte[] bytes) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
    }
}
