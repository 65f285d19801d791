/** Tests processes with JUnit Jupiter. Begin with {@link io.millrace.test.MillraceTest}. */
@NullMarked
package io.millrace.test;

import org.jspecify.annotations.NullMarked;
