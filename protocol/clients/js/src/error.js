/** Why a connection or a client ended, or why a command will get no result. */
export class WarhostError extends Error {
  /**
   * @param {string} code
   * @param {string} message
   * @param {{cause?: unknown}} [options]
   */
  constructor(code, message, options) {
    super(message, options);
    this.name = 'WarhostError';
    /**
     * One of the server's codes, such as `bad-ticket` or `replaced`, or of the client's own: `connection-lost`,
     * `bad-redirect`, `bad-server-message`, `too-many-commands`, `closed` or `bad-recording`.
     *
     * @readonly
     */
    this.code = code;
  }
}
