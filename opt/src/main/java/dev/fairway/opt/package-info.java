/** The choices that a user has about how a program is compiled. */
@NullMarked
package dev.fairway.opt;

import org.jspecify.annotations.NullMarked;
