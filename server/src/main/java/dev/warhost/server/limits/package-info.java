/** Internal. The limits that an operator can set, and the means of keeping to them. */
@NullMarked
package dev.warhost.server.limits;

import org.jspecify.annotations.NullMarked;
