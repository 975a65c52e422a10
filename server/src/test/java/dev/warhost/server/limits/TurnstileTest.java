package dev.warhost.server.limits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TurnstileTest {
    private static final TrustedProxies PROXIES = TrustedProxies.parse("10.0.0.0/8, ::1");

    private final SimpleMeterRegistry registry = new SimpleMeterRegistry();
    private final LimitSettings limits =
            LimitSettings.DEFAULTS.with(Limit.CONNECTIONS, 6).with(Limit.CONNECTIONS_PER_ADDRESS, 1);
    private final Turnstile turnstile = new Turnstile(new Limiter(limits, registry), PROXIES, registry);

    @ParameterizedTest
    @CsvSource({"192.0.2.1, 192.0.2.1, 192.0.2.2", "2001:db8::1, 2001:db8::2, 2001:db8:0:1::1"})
    void anAddressOrItsIpv6NetworkHasItsShareUntilItLeaves(String first, String same, String other) {
        Turnstile.Pass pass = enter(first);

        assertThat(enter(same).excess().limit()).isEqualTo(Limit.CONNECTIONS_PER_ADDRESS);
        assertThat(enter(other).excess()).isNull();
        assertThat(hits("connections-per-address")).isOne();

        pass.leave();
        assertThat(enter(same).excess()).isNull();
    }

    @Test
    void loopbackCountsOnlyTowardsTheWholeAndAFloodOfSurplusIsClosedAtOnce() {
        for (int i = 0; i < 6; i++) {
            assertThat(enter("127.0.0.1").excess()).isNull();
        }
        for (int i = 0; i < Turnstile.MAX_SURPLUS; i++) {
            assertThat(enter("127.0.0.1").excess().limit()).isEqualTo(Limit.CONNECTIONS);
        }

        assertThat(enter("127.0.0.1")).isNull();
        assertThat(hits("connections")).isEqualTo(Turnstile.MAX_SURPLUS + 1);
        assertThat(registry.get("warhost.connections").gauge().value()).isEqualTo(6);
    }

    @Test
    void behindAProxyTheClientsAreCounted() {
        List<Turnstile.Pass> passes = List.of(enter("10.1.1.1"), enter("10.1.1.1"), enter("10.1.1.1"));

        passes.get(0).dedicate(List.of("192.0.2.1"));
        passes.get(1).dedicate(List.of("192.0.2.2"));
        passes.get(2).dedicate(List.of("192.0.2.1"));

        assertThat(passes).map(pass -> pass.excess() == null).containsExactly(true, true, false);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            10.1.1.1  | 192.0.2.9, 192.0.2.1, 10.2.2.2 | 192.0.2.1
            192.0.2.5 | 192.0.2.1                      | 192.0.2.5
            10.1.1.1  | 192.0.2.1:4711                 | 192.0.2.1
            ::1       | [2001:db8::7]:4711             | 2001:db8::7
            10.1.1.1  | 192.0.2.1, unknown             | 10.1.1.1
            """)
    void onlyWhatATrustedProxyWroteIsBelieved(String peer, String header, String client) {
        assertThat(PROXIES.client(address(peer), List.of(header))).isEqualTo(address(client));
    }

    @Test
    void aNameIsNoProxy() {
        assertThatThrownBy(() -> TrustedProxies.parse("10.0.0.1, proxy.example"))
                .hasMessageContaining("proxy.example");
    }

    private Turnstile.Pass enter(String peer) {
        return turnstile.enter(address(peer));
    }

    private double hits(String limit) {
        return registry.get("warhost.limit.hits").tag("limit", limit).counter().count();
    }

    private static InetAddress address(String text) {
        return NetUtil.createInetAddressFromIpAddressString(text);
    }
}
