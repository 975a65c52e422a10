package dev.warhost.server.access;

import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.util.Base64;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** Signs notices as Standard Webhooks does, so that a backend can verify them with a library. Any thread may call it. */
public final class NoticeKey {
    private static final String PREFIX = "whsec_";
    private static final int MIN_BYTES = 24;
    private static final String ALGORITHM = "HmacSHA256";

    private final SecretKeySpec key;

    public NoticeKey(String secret) {
        byte[] bytes = decode(secret.strip());
        if (bytes.length < MIN_BYTES) {
            throw new SecretException("the notice secret must be \"" + PREFIX + "\" and the base64 of " + MIN_BYTES
                    + " bytes or more; to make one: echo " + PREFIX + "$(openssl rand -base64 32)");
        }
        key = new SecretKeySpec(bytes, ALGORITHM);
    }

    static String secretOf(byte[] key) {
        return PREFIX + Base64.getEncoder().encodeToString(key);
    }

    /** The value of the header {@code webhook-signature}. */
    public String sign(String id, long epochSecond, byte[] body) {
        try {
            Mac mac = Mac.getInstance(ALGORITHM);
            mac.init(key);
            mac.update((id + "." + epochSecond + ".").getBytes(StandardCharsets.UTF_8));
            return "v1," + Base64.getEncoder().encodeToString(mac.doFinal(body));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    private static byte[] decode(String secret) {
        try {
            return Base64.getDecoder().decode(secret.startsWith(PREFIX) ? secret.substring(PREFIX.length()) : "");
        } catch (IllegalArgumentException notBase64) {
            return new byte[0];
        }
    }
}
