package dev.warhost.server.cli;

import dev.warhost.server.access.AllowedOrigins;
import dev.warhost.server.access.NoticeKey;
import dev.warhost.server.access.Tls;
import dev.warhost.server.http.Origin;
import dev.warhost.server.net.AccessSettings;
import dev.warhost.server.notices.NoticeTarget;
import java.net.URI;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options of {@code serve} for origins, TLS and notices. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class AccessOptions {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    @Option(
            names = "--allowed-origins",
            paramLabel = "LIST",
            description = "The sites whose pages may connect, with commas between. Default: any.")
    private @Nullable String origins;

    @Option(names = "--tls-cert", paramLabel = "FILE", description = "Speak TLS, with this PEM certificate chain.")
    private @Nullable Path certificate;

    @Option(names = "--tls-key", paramLabel = "FILE", description = "The certificate's private key, as PEM.")
    private @Nullable Path key;

    @Option(names = "--notice-url", paramLabel = "URL", description = "Where to post each turn and outcome.")
    private @Nullable String noticeUrl;

    @Option(
            names = "--notice-secret",
            paramLabel = "SECRET",
            description = "Signs notices: whsec_ and base64. Default: a generated one.")
    private @Nullable String noticeSecret;

    /** @param otherSecret is asked for if notices are wanted and no secret was given */
    AccessSettings settings(@Nullable Origin publicUrl, @Nullable Path data, Supplier<String> otherSecret) {
        return new AccessSettings(origins(publicUrl), tls(), notices(otherSecret), data);
    }

    private AllowedOrigins origins(@Nullable Origin publicUrl) {
        if (origins == null) {
            return AllowedOrigins.ANY;
        }
        AllowedOrigins listed = OptionValues.parse(spec, "--allowed-origins", origins, AllowedOrigins::parse);
        return publicUrl == null ? listed : listed.and(publicUrl.url());
    }

    private Tls.@Nullable Files tls() {
        if (certificate == null && key == null) {
            return null;
        }
        if (certificate == null || key == null) {
            throw new ParameterException(
                    spec.commandLine(), "TLS needs both --tls-cert and --tls-key; they may name the same file");
        }
        return new Tls.Files(certificate, key);
    }

    private @Nullable NoticeTarget notices(Supplier<String> otherSecret) {
        if (noticeUrl == null) {
            return null;
        }
        URI url = OptionValues.parse(spec, "--notice-url", noticeUrl, NoticeTarget::parseUrl);
        return new NoticeTarget(url, new NoticeKey(noticeSecret != null ? noticeSecret : otherSecret.get()));
    }
}
