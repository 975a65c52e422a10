package dev.warhost.server.recording;

/**
 * How much is recorded for watching. Commands and hashes do not depend on it.
 *
 * @param framesPerSecond of game time; 0 for none
 * @param bytesPerSecond of game time: frames come more seldom rather than take more
 */
public record RecorderSettings(double framesPerSecond, int bytesPerSecond) {
    public static final RecorderSettings DEFAULT = new RecorderSettings(2, 256 << 10);

    public RecorderSettings {
        if (!(framesPerSecond >= 0) || bytesPerSecond < 1) {
            throw new IllegalArgumentException("a recording needs 0 or more frames, and 1 or more bytes, a second");
        }
    }
}
