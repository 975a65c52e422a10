package dev.warhost.server.cli;

import picocli.CommandLine.Command;

@Command(
        name = "replay",
        header = "Verify or describe a recording.",
        description = "To watch one, open it from the browser client's lobby.",
        subcommands = {ReplayVerifyCommand.class, ReplayInfoCommand.class})
final class ReplayCommand {}
