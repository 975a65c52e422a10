package dev.warhost.server.http;

import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * The browser client and the schemas, from the jar's {@code web} folder. A path is plain names and a known extension,
 * with no escape and no dot segment, so none can lead out of that folder. Only files that exist are kept in memory, so
 * the jar bounds the cache. {@link #reply} reads the jar, and is not for an event loop.
 */
final class WebFiles {
    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "json", "application/json",
            "svg", "image/svg+xml");
    private static final Pattern PATH = Pattern.compile("(/[\\w-]++){1,8}(\\.[\\w-]++){1,3}");

    /**
     * Names come from strangers, so the page may run, load and fetch nothing but what its own server has. Its socket
     * may go elsewhere: a battle can move to a node of the cluster that did not exist when the page was loaded.
     */
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
            + "connect-src 'self' ws: wss:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never written to.
    private record File(byte[] bytes, String tag) {}

    private final Map<String, File> found = new ConcurrentHashMap<>();

    /** Whether the path, still encoded, is shaped like a file's. */
    static boolean mayHave(String path) {
        return PATH.matcher(path).matches() && TYPES.containsKey(extension(path));
    }

    /** Answers for a path that passed {@link #mayHave}. A browser keeps the file, but asks again before each use. */
    Reply reply(String path, String ifNoneMatch) {
        File file = found.computeIfAbsent(path, WebFiles::read);
        if (file == null) {
            throw new HttpProblem(HttpResponseStatus.NOT_FOUND, "there is no file " + path);
        }
        Reply reply = ifNoneMatch.contains(file.tag())
                ? Reply.notModified(file.bytes().length)
                : Reply.bytes(file.bytes(), TYPES.getOrDefault(extension(path), ""));
        return reply.with(HttpHeaderNames.ETAG, file.tag())
                .with(HttpHeaderNames.CACHE_CONTROL, "no-cache")
                .with(HttpHeaderNames.CONTENT_SECURITY_POLICY, POLICY);
    }

    private static @Nullable File read(String path) {
        try (InputStream in = WebFiles.class.getResourceAsStream("/web" + path)) {
            if (in == null) {
                return null;
            }
            byte[] bytes = in.readAllBytes();
            CRC32 checksum = new CRC32();
            checksum.update(bytes);
            return new File(bytes, "\"%x-%x\"".formatted(bytes.length, checksum.getValue()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String extension(String path) {
        return path.substring(path.lastIndexOf('.') + 1);
    }
}
