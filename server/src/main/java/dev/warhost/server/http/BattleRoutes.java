package dev.warhost.server.http;

import dev.warhost.server.content.CommandReader;
import dev.warhost.server.http.Call.Verb;
import dev.warhost.server.limits.Limit;
import dev.warhost.server.limits.Limiter;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes {@link Call}s of the requests under {@code /api/battles}, and says how large a body each may have. */
final class BattleRoutes {
    static final String PATH = "/api/battles";

    private static final Pattern BATTLE = Pattern.compile(PATH + "/([^/]*)(|/tickets|/recording|/commands|/revoke)");

    private final BattleApi api;
    private final Limiter limiter;

    BattleRoutes(BattleApi api, Limiter limiter) {
        this.api = api;
        this.limiter = limiter;
    }

    /** Null if the path is none of these. */
    @Nullable
    Action route(String path, HttpRequest head, Origin origin) {
        if (path.equals(PATH)) {
            Methods.require(head, "GET, HEAD, POST");
            return head.method().equals(HttpMethod.POST) ? create(head, origin) : plain(Verb.LIST, "", origin);
        }
        Matcher battlePath = BATTLE.matcher(path);
        if (!battlePath.matches()) {
            return null;
        }
        String id = battlePath.group(1);
        Verb verb = verb(battlePath.group(2), head);
        return verb == Verb.STEER ? steer(head, id, origin) : plain(verb, id, origin);
    }

    private static Verb verb(String tail, HttpRequest head) {
        Verb verb = switch (tail) {
            case "/tickets" -> Verb.TICKETS;
            case "/recording" -> Verb.RECORDING;
            case "/commands" -> Verb.STEER;
            case "/revoke" -> Verb.REVOKE;
            default -> head.method().equals(HttpMethod.DELETE) ? Verb.END : Verb.STATUS;
        };
        Methods.require(
                head,
                switch (verb) {
                    case STEER, REVOKE -> "POST";
                    case STATUS, END -> "GET, HEAD, DELETE";
                    default -> "GET, HEAD";
                });
        return verb;
    }

    private Action plain(Verb verb, String battle, Origin origin) {
        return body -> api.answer(new Call(verb, battle, origin.url(), null, false, body));
    }

    private Action create(HttpRequest head, Origin origin) {
        BodyType type = BodyType.of(head.headers());
        if (type == BodyType.OTHER) {
            throw new HttpProblem(
                    HttpResponseStatus.UNSUPPORTED_MEDIA_TYPE,
                    "send a scenario as application/json or application/yaml");
        }
        String key = IdempotencyKeys.keyOf(head);
        return new Action() {
            @Override
            public CompletableFuture<Reply> run(byte[] body) {
                return api.answer(new Call(Verb.CREATE, "", origin.url(), key, type == BodyType.YAML, body));
            }

            @Override
            public int maxBodyBytes() {
                return limiter.get(Limit.SCENARIO_BYTES);
            }

            @Override
            public String refuseBody() {
                return limiter.hit(Limit.SCENARIO_BYTES) + " (" + Limit.SCENARIO_BYTES.option() + ")";
            }
        };
    }

    private Action steer(HttpRequest head, String battle, Origin origin) {
        if (BodyType.of(head.headers()) != BodyType.JSON) {
            throw new HttpProblem(HttpResponseStatus.UNSUPPORTED_MEDIA_TYPE, "send a command as application/json");
        }
        String key = IdempotencyKeys.keyOf(head);
        return new Action() {
            @Override
            public CompletableFuture<Reply> run(byte[] body) {
                return api.answer(new Call(Verb.STEER, battle, origin.url(), key, false, body));
            }

            @Override
            public int maxBodyBytes() {
                return CommandReader.MAX_BYTES;
            }
        };
    }
}
