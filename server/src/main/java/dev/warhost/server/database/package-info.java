/** Internal. What a cluster keeps in PostgreSQL. The schema is in the resources, under {@code migrations}. */
@NullMarked
package dev.warhost.server.database;

import org.jspecify.annotations.NullMarked;
