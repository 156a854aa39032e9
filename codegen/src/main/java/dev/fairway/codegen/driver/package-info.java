/** Takes each function through the steps of code generation. */
@NullMarked
package dev.fairway.codegen.driver;

import org.jspecify.annotations.NullMarked;
