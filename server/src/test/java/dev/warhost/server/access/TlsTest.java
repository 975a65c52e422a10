package dev.warhost.server.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.DecoderException;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.ssl.SslHandler;
import io.netty.handler.ssl.util.InsecureTrustManagerFactory;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.net.ssl.SSLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TlsTest {
    @TempDir
    Path folder;

    private final SimpleMeterRegistry registry = new SimpleMeterRegistry();

    @ParameterizedTest
    @CsvSource({"rsa, rsa", "rsa, rsa-traditional", "ec, ec", "ec, ec-traditional"})
    void keysAreReadInTheFormsThatToolsWrite(String certificate, String key) throws Exception {
        try (Tls tls = new Tls(install(certificate + ".crt", key + ".key"), registry)) {
            assertThat(nameShownBy(tls)).isEqualTo("CN=Warhost test " + certificate);
        }
    }

    @Test
    void oneFileFromAWindowsEditorMayHoldBoth() throws Exception {
        String text = "\uFEFF" + TestCertificates.text("ec.key") + "\nsubject=us\n" + TestCertificates.text("ec.crt");
        Path both = Files.writeString(folder.resolve("both.pem"), text.replace("\n", "\r\n"));
        try (Tls tls = new Tls(new Tls.Files(both, both), registry)) {
            assertThat(nameShownBy(tls)).endsWith("ec");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "ec.crt, other.key, key.pem is not the key of the first certificate",
        "ec.crt, rsa.key, not the key of the first certificate",
        "rsa.crt, ec-traditional.key, not the key of the first certificate",
        "ec.crt, locked.key, key.pem has a passphrase",
        "ec.key, ec.crt, chain.pem has no certificate",
        "ec.crt, ec.crt, key.pem has no private key"
    })
    void aMistakeIsNamed(String certificate, String key, String cause) throws IOException {
        Tls.Files files = install(certificate, key);
        assertThatThrownBy(() -> new Tls(files, registry))
                .isInstanceOf(SecretException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aRenewalCountsOnlyOnceItIsWhole() throws Exception {
        try (Tls tls = new Tls(install("ec.crt", "ec.key"), registry)) {
            Files.delete(install("rsa.crt", "ec.key").key());
            tls.renew();
            install("rsa.crt", "ec.key");
            tls.renew();
            assertThat(nameShownBy(tls)).endsWith("ec");

            install("rsa.crt", "rsa.key");
            tls.renew();
            assertThat(nameShownBy(tls)).endsWith("rsa");
        }
    }

    @Test
    void aClientThatSpeaksPlainHttpIsCounted() throws Exception {
        try (Tls tls = new Tls(install("ec.crt", "ec.key"), registry)) {
            nameShownBy(tls);
            EmbeddedChannel server = new EmbeddedChannel();
            tls.protect(server);
            assertThatThrownBy(() ->
                            server.writeInbound(Unpooled.copiedBuffer("GET / HTTP/1.1\r\n", StandardCharsets.UTF_8)))
                    .isInstanceOf(DecoderException.class);
            assertThat(registry.get("warhost.tls.failed.handshakes").counter().count())
                    .isOne();
        }
    }

    private Tls.Files install(String certificate, String key) throws IOException {
        return TestCertificates.install(folder, certificate, key);
    }

    private static String nameShownBy(Tls tls) throws SSLException {
        EmbeddedChannel server = new EmbeddedChannel();
        tls.protect(server);
        SslHandler handler = SslContextBuilder.forClient()
                .trustManager(InsecureTrustManagerFactory.INSTANCE)
                .endpointIdentificationAlgorithm(null)
                .build()
                .newHandler(server.alloc());
        EmbeddedChannel client = new EmbeddedChannel(handler);
        while (!client.outboundMessages().isEmpty()) {
            relay(client, server);
            relay(server, client);
        }
        return handler.engine().getSession().getPeerPrincipal().getName();
    }

    private static void relay(EmbeddedChannel from, EmbeddedChannel to) {
        while (!from.outboundMessages().isEmpty()) {
            to.writeInbound(from.outboundMessages().remove());
        }
    }
}
