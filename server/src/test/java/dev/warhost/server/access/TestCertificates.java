package dev.warhost.server.access;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.Objects;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;

/** The files in the resource folder {@code tls}. */
public final class TestCertificates {
    private TestCertificates() {}

    public static Tls.Files install(Path folder, String certificate, String key) throws IOException {
        return new Tls.Files(
                Files.writeString(folder.resolve("chain.pem"), text(certificate)),
                Files.writeString(folder.resolve("key.pem"), text(key)));
    }

    public static SSLContext trusting(Tls.Files files) throws IOException, GeneralSecurityException {
        KeyStore trusted = KeyStore.getInstance(KeyStore.getDefaultType());
        trusted.load(null, null);
        trusted.setCertificateEntry("server", Pem.read(files.chain()).chain().get(0));
        TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(trusted);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(null, trust.getTrustManagers(), null);
        return context;
    }

    static String text(String name) throws IOException {
        try (InputStream file = Objects.requireNonNull(TestCertificates.class.getResourceAsStream("/tls/" + name))) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
