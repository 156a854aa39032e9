/** Times one compiled function under JMH. */
@NullMarked
package dev.fairway.bench.function;

import org.jspecify.annotations.NullMarked;
