/** Internal. The battlefield as it changes: props, cell effects and the sky. It is the truth, and knows no side. */
@NullMarked
package dev.warhost.sim.field;

import org.jspecify.annotations.NullMarked;
