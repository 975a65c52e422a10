/** Benchmarks of whole battles. Internal. */
@NullMarked
package dev.warhost.bench;

import org.jspecify.annotations.NullMarked;
