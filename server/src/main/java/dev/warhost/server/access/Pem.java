package dev.warhost.server.access;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Signature;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A PEM file's text. What it cannot give is a {@link SecretException} that names the file. */
record Pem(Path file, String text) {
    private static final int MAX_BYTES = 1 << 20;
    private static final Pattern CERTIFICATE = Pattern.compile("-----BEGIN CERTIFICATE-----([^-]*)-----END");
    private static final Pattern KEY = Pattern.compile("-----BEGIN (RSA |EC )?PRIVATE KEY-----([^-]*)-----END");

    private static final int SEQUENCE = 0x30;
    private static final int OCTET_STRING = 0x04;
    private static final int LONG_LENGTH = 0x80;

    static Pem read(Path file) {
        try {
            if (Files.size(file) > MAX_BYTES) {
                throw new SecretException(file + " is too large to be a certificate or a key");
            }
            return new Pem(file, Files.readString(file, StandardCharsets.ISO_8859_1));
        } catch (IOException e) {
            throw new SecretException("cannot read " + file + ": " + Secrets.reason(e), e);
        }
    }

    List<X509Certificate> chain() {
        List<X509Certificate> chain = new ArrayList<>();
        try {
            CertificateFactory factory = CertificateFactory.getInstance("X.509");
            for (Matcher block = CERTIFICATE.matcher(text); block.find(); ) {
                byte[] der = Base64.getMimeDecoder().decode(block.group(1));
                chain.add((X509Certificate) factory.generateCertificate(new ByteArrayInputStream(der)));
            }
        } catch (CertificateException | IllegalArgumentException e) {
            throw new SecretException(file + " has a damaged certificate", e);
        }
        if (chain.isEmpty()) {
            throw new SecretException(file + " has no certificate in PEM form (\"BEGIN CERTIFICATE\")");
        }
        return chain;
    }

    /** The JDK would take a key of another certificate, and then fail every handshake without a word. */
    PrivateKey keyFor(PublicKey certified) {
        if (text.contains("ENCRYPTED PRIVATE KEY-") || text.contains("4,ENCRYPTED")) {
            throw new SecretException(
                    file + " has a passphrase; write a copy without one: openssl pkey -in KEY -out COPY");
        }
        Matcher block = KEY.matcher(text);
        if (!block.find()) {
            throw new SecretException(file + " has no private key in PEM form (\"BEGIN PRIVATE KEY\")");
        }
        try {
            byte[] der = Base64.getMimeDecoder().decode(block.group(2));
            PrivateKey key = KeyFactory.getInstance(certified.getAlgorithm())
                    .generatePrivate(new PKCS8EncodedKeySpec(block.group(1) == null ? der : toPkcs8(der, certified)));
            if (arePair(key, certified)) {
                return key;
            }
        } catch (GeneralSecurityException | IllegalArgumentException e) {
            throw new SecretException(file + " is damaged, or is not the key of the first certificate", e);
        }
        throw new SecretException(file + " is not the key of the first certificate");
    }

    /** Leaves the text out. */
    @Override
    public String toString() {
        return file.toString();
    }

    private static boolean arePair(PrivateKey key, PublicKey certified) throws GeneralSecurityException {
        Signature signature = Signature.getInstance(
                switch (key.getAlgorithm()) {
                    case "RSA" -> "SHA256withRSA";
                    case "EC" -> "SHA256withECDSA";
                    default -> key.getAlgorithm();
                });
        signature.initSign(key);
        byte[] ofNothing = signature.sign();
        signature.initVerify(certified);
        return signature.verify(ofNothing);
    }

    /**
     * Many tools write the older forms, which the JDK does not read. PKCS #8 is the same bytes behind a version and the
     * algorithm's name, and that name is the first element of the encoded public key.
     */
    private static byte[] toPkcs8(byte[] key, PublicKey certified) {
        byte[] info = certified.getEncoded();
        int start = 2 + ((info[1] & LONG_LENGTH) == 0 ? 0 : info[1] & (LONG_LENGTH - 1));
        byte[] algorithm = Arrays.copyOfRange(info, start, start + 2 + info[start + 1]);
        byte[] versionZero = {2, 1, 0};
        return element(SEQUENCE, versionZero, algorithm, element(OCTET_STRING, key));
    }

    private static byte[] element(int tag, byte[]... parts) {
        int length = Arrays.stream(parts).mapToInt(part -> part.length).sum();
        ByteArrayOutputStream der = new ByteArrayOutputStream();
        der.write(tag);
        if (length > 0xff) {
            der.write(LONG_LENGTH + 2);
            der.write(length >> 8);
        } else if (length >= LONG_LENGTH) {
            der.write(LONG_LENGTH + 1);
        }
        der.write(length);
        Arrays.stream(parts).forEach(der::writeBytes);
        return der.toByteArray();
    }
}
