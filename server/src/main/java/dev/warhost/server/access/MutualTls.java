package dev.warhost.server.access;

import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.cert.X509Certificate;
import java.util.List;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;

/**
 * The PEM files by which nodes know each other. Whoever has a certificate from that authority counts as a node.
 *
 * @param authority one or more certificates
 */
public record MutualTls(Tls.Files own, Path authority) {
    /** Reads the files, or throws a {@link SecretException} that says why they cannot be used. */
    public SSLContext context() {
        List<X509Certificate> chain = Pem.read(own.chain()).chain();
        PrivateKey key = Pem.read(own.key()).keyFor(chain.get(0).getPublicKey());
        List<X509Certificate> trusted = Pem.read(authority).chain();
        try {
            char[] noPassword = {};
            KeyStore identity = emptyStore();
            identity.setKeyEntry("node", key, noPassword, chain.toArray(X509Certificate[]::new));
            KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
            keys.init(identity, noPassword);

            KeyStore anchors = emptyStore();
            for (X509Certificate certificate : trusted) {
                anchors.setCertificateEntry("authority-" + anchors.size(), certificate);
            }
            TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            trust.init(anchors);

            SSLContext context = SSLContext.getInstance("TLSv1.3");
            context.init(keys.getKeyManagers(), trust.getTrustManagers(), null);
            return context;
        } catch (GeneralSecurityException | IOException e) {
            throw new SecretException(
                    "cannot use the certificates in " + own.chain() + " and " + authority + ": " + e.getMessage(), e);
        }
    }

    private static KeyStore emptyStore() throws GeneralSecurityException, IOException {
        KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
        store.load(null, null);
        return store;
    }
}
