package dev.warhost.server.net;

import dev.warhost.server.recovery.RecoverySettings;
import java.nio.file.Path;

/** Where a server stores its battles, and how. */
public record DataSettings(Path folder, RecoverySettings recovery) {}
