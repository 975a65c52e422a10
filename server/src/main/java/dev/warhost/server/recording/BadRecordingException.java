package dev.warhost.server.recording;

/** Bytes that cannot be read as a recording. The message follows on from the file's name, as in "x: is empty". */
public final class BadRecordingException extends RuntimeException {
    BadRecordingException(String message) {
        super(message);
    }

    BadRecordingException(String message, Throwable cause) {
        super(message, cause);
    }
}
