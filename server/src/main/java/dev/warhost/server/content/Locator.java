package dev.warhost.server.content;

/** Finds a file that a document names, from that document's folder and as far as the scenario's origin allows. */
interface Locator {
    TextFile open(Node name);
}
