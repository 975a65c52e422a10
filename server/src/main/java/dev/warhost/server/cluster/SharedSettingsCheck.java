package dev.warhost.server.cluster;

import com.typesafe.config.Config;
import dev.warhost.server.hosting.Stamp;
import java.util.List;
import org.apache.pekko.cluster.ConfigValidation;
import org.apache.pekko.cluster.JoinConfigCompatChecker;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;
import tools.jackson.databind.json.JsonMapper;

/** Keeps out a node whose secrets or database are not those of the cluster. Pekko makes it by name. */
public final class SharedSettingsCheck extends JoinConfigCompatChecker {
    static final String KEY = "warhost.shared-settings";

    /** They are compared as one digest, which the long ticket secret keeps from being guessed. */
    static String digest(List<String> shared) {
        return Stamp.of(KEY, JsonMapper.shared().writeValueAsBytes(shared)).digest();
    }

    @Override
    public Seq<String> requiredKeys() {
        return CollectionConverters.asScala(List.of(KEY)).toSeq();
    }

    @Override
    public ConfigValidation check(Config theirs, Config ours) {
        return JoinConfigCompatChecker.fullMatch(requiredKeys(), theirs, ours);
    }
}
