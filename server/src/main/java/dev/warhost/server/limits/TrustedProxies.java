package dev.warhost.server.limits;

import io.netty.handler.ipfilter.IpFilterRuleType;
import io.netty.handler.ipfilter.IpSubnetFilterRule;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The proxies whose word is taken for where a client is. No name is ever looked up. Immutable. */
public final class TrustedProxies {
    public static final TrustedProxies NONE = new TrustedProxies(List.of());

    private static final Pattern RANGE = Pattern.compile("([^/]+)(?:/(\\d{1,3}))?");

    /** Some proxies add the client's port: {@code 192.0.2.7:4711}, {@code [2001:db8::7]:4711}. */
    private static final Pattern WITH_PORT = Pattern.compile("([^:]+|\\[.+\\]):\\d+");

    private final List<IpSubnetFilterRule> ranges;

    private TrustedProxies(List<IpSubnetFilterRule> ranges) {
        this.ranges = ranges;
    }

    /**
     * Reads a list such as {@code 10.0.0.0/8, ::1}.
     *
     * @throws IllegalArgumentException naming the first entry that is neither an address nor a range
     */
    public static TrustedProxies parse(String list) {
        return new TrustedProxies(Arrays.stream(list.split("[,\\s]+"))
                .filter(entry -> !entry.isEmpty())
                .map(TrustedProxies::range)
                .toList());
    }

    public boolean include(InetAddress address) {
        InetSocketAddress peer = new InetSocketAddress(address, 0);
        return ranges.stream().anyMatch(range -> range.matches(peer));
    }

    /**
     * Who is behind a peer, given its {@code X-Forwarded-For} headers. Each proxy appends the address that it saw, so the
     * list is read from its end, and only for as long as a trusted proxy wrote it: the client may have made up the rest.
     */
    public InetAddress client(InetAddress peer, List<String> forwardedFor) {
        String[] hops = String.join(",", forwardedFor).split(",", -1);
        InetAddress client = peer;
        for (int hop = hops.length - 1; hop >= 0 && include(client); hop--) {
            InetAddress earlier = address(hops[hop].strip());
            if (earlier == null) {
                break;
            }
            client = earlier;
        }
        return client;
    }

    private static @Nullable InetAddress address(String hop) {
        Matcher withPort = WITH_PORT.matcher(hop);
        return NetUtil.createInetAddressFromIpAddressString(withPort.matches() ? withPort.group(1) : hop);
    }

    private static IpSubnetFilterRule range(String entry) {
        Matcher parts = RANGE.matcher(entry);
        InetAddress first = parts.matches() ? NetUtil.createInetAddressFromIpAddressString(parts.group(1)) : null;
        if (first != null) {
            int allBits = first.getAddress().length * Byte.SIZE;
            int bits = parts.group(2) == null ? allBits : Integer.parseInt(parts.group(2));
            if (bits <= allBits) {
                return new IpSubnetFilterRule(first, bits, IpFilterRuleType.ACCEPT);
            }
        }
        throw new IllegalArgumentException("'" + entry + "' is not an IP address, or a range such as 10.0.0.0/8");
    }
}
