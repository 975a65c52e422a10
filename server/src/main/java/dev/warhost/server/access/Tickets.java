package dev.warhost.server.access;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSSigner;
import com.nimbusds.jose.JWSVerifier;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jose.crypto.MACVerifier;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import java.nio.charset.StandardCharsets;
import java.text.ParseException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Date;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Mints and verifies tickets: HS256 JWTs that a game's own backend can mint too. Any thread may call it. */
public final class Tickets {
    /** RFC 7518, section 3.2: the key is at least as long as the hash. */
    static final int MIN_SECRET_BYTES = 32;

    static final int MAX_TICKET_CHARS = 4096;
    static final Duration LIFETIME = Duration.ofDays(30);

    private static final String SPECTATOR = "spectator";
    private static final String GENERATION = "generation";

    private final JWSSigner signer;
    private final JWSVerifier verifier;
    private final InstantSource clock;
    private final Revocations revocations;

    public Tickets(String secret, InstantSource clock) {
        this(secret, clock, Revocations.inMemory(clock));
    }

    public Tickets(String secret, InstantSource clock, Revocations revocations) {
        byte[] key = secret.getBytes(StandardCharsets.UTF_8);
        if (key.length < MIN_SECRET_BYTES) {
            throw new SecretException(
                    "the ticket secret has " + key.length + " bytes, and HS256 needs at least " + MIN_SECRET_BYTES);
        }
        try {
            signer = new MACSigner(key);
            verifier = new MACVerifier(key);
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
        this.clock = clock;
        this.revocations = revocations;
    }

    public Revocations revocations() {
        return revocations;
    }

    public String forSeat(String battle, String seat, String team) {
        return sign(claims(battle, seat).claim("team", team));
    }

    public String forSpectator(String battle) {
        return sign(claims(battle, null).claim("role", SPECTATOR));
    }

    /** Whether it has been revoked is for {@link #revocations} to say, now and for as long as its client stays. */
    public Ticket verify(String ticket) throws BadTicketException {
        JWTClaimsSet claims = signedClaims(ticket);
        checkDates(claims);
        String battle = text(claims, "battle");
        if (!SPECTATOR.equals(claims.getClaim("role"))) {
            return new Ticket(battle, text(claims, "sub"), text(claims, "team"), generation(claims));
        }
        // A spectator sees through the fog, so a ticket that may have been meant for a player must not become one.
        if (claims.getClaim("team") != null) {
            throw new BadTicketException("the ticket has both \"team\" and the role \"spectator\"");
        }
        return new Ticket(battle, null, null, generation(claims));
    }

    @SuppressWarnings("JavaUtilDate") // The library's type.
    private JWTClaimsSet.Builder claims(String battle, @Nullable String seat) {
        return new JWTClaimsSet.Builder()
                .claim("battle", battle)
                .subject(seat == null ? SPECTATOR : seat)
                .claim(GENERATION, revocations.generation(battle, seat))
                .expirationTime(Date.from(clock.instant().plus(LIFETIME)));
    }

    private String sign(JWTClaimsSet.Builder claims) {
        SignedJWT jwt = new SignedJWT(new JWSHeader(JWSAlgorithm.HS256), claims.build());
        try {
            jwt.sign(signer);
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
        return jwt.serialize();
    }

    private JWTClaimsSet signedClaims(String ticket) throws BadTicketException {
        if (ticket.length() > MAX_TICKET_CHARS) {
            throw new BadTicketException("the ticket is longer than " + MAX_TICKET_CHARS + " characters");
        }
        try {
            SignedJWT jwt = SignedJWT.parse(ticket);
            if (!JWSAlgorithm.HS256.equals(jwt.getHeader().getAlgorithm())) {
                throw new BadTicketException("the ticket's algorithm is not HS256");
            }
            if (!jwt.verify(verifier)) {
                throw new BadTicketException("the ticket was not signed with this server's ticket secret");
            }
            return jwt.getJWTClaimsSet();
        } catch (ParseException | JOSEException | RuntimeException e) {
            // The parser fails with an unchecked exception on some input, such as the header "null".
            throw new BadTicketException("the ticket is not a well-formed, signed JWT");
        }
    }

    private void checkDates(JWTClaimsSet claims) throws BadTicketException {
        Instant now = clock.instant();
        if (claims.getExpirationTime() == null) {
            throw new BadTicketException("the ticket has no \"exp\"");
        }
        Instant expiry = claims.getExpirationTime().toInstant();
        if (!now.isBefore(expiry)) {
            throw new BadTicketException("the ticket expired at " + expiry);
        }
        if (claims.getNotBeforeTime() != null
                && now.isBefore(claims.getNotBeforeTime().toInstant())) {
            throw new BadTicketException("the ticket is not valid before "
                    + claims.getNotBeforeTime().toInstant());
        }
    }

    private static long generation(JWTClaimsSet claims) throws BadTicketException {
        Object claim = Objects.requireNonNullElse(claims.getClaim(GENERATION), 0);
        if (claim instanceof Number number && number.doubleValue() == (double) number.longValue()) {
            return number.longValue();
        }
        throw new BadTicketException("the ticket's \"" + GENERATION + "\" is not a whole number");
    }

    private static String text(JWTClaimsSet claims, String name) throws BadTicketException {
        if (claims.getClaim(name) instanceof String text) {
            return text;
        }
        throw new BadTicketException("the ticket needs \"" + name + "\", as a string");
    }
}
