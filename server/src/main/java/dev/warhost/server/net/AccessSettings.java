package dev.warhost.server.net;

import dev.warhost.server.access.AllowedOrigins;
import dev.warhost.server.access.Drawer;
import dev.warhost.server.access.FolderDrawer;
import dev.warhost.server.access.Tls;
import dev.warhost.server.notices.NoticeTarget;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * docs/access.md describes each setting under its flag.
 *
 * @param dataFolder without one, revocations and undelivered notices end with the process
 */
public record AccessSettings(
        AllowedOrigins origins,
        Tls.@Nullable Files tls,
        @Nullable NoticeTarget notices,
        @Nullable Path dataFolder) {
    public static final AccessSettings DEFAULTS = new AccessSettings(AllowedOrigins.ANY, null, null, null);

    Drawer drawer(String name) {
        return dataFolder == null ? Drawer.NONE : new FolderDrawer(dataFolder.resolve(name));
    }
}
