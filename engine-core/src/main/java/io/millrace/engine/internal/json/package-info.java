/** JSON on Jackson 3, and the nodes of Jackson 2 where the application has that version. */
@NullMarked
package io.millrace.engine.internal.json;

import org.jspecify.annotations.NullMarked;
