package dev.warhost.sim.state;

/**
 * The types of piece in saved state. Numbers are big-endian, and a string is an {@code int} length and that many bytes of
 * UTF-8. A piece is its type's ordinal in a byte, its name as a string, an {@code int} count, the {@code int} length of its
 * body, and the body. An array's body leaves out the zeros at its end.
 */
enum Piece {
    SECTION,
    DERIVED_SECTION,

    /** A single value is an array of one. */
    LONGS,
    INTS,

    /** A count of 0 stands for no text. */
    TEXT
}
