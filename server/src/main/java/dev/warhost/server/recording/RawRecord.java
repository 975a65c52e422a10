package dev.warhost.server.recording;

/** A record whose checksums hold, and whose body has not been looked into. */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record RawRecord(long offset, int type, int tick, byte[] body) {}
