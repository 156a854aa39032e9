/** The vocabulary that every user of Fairway shares: types, signatures, programs and errors. */
@NullMarked
package dev.fairway.ir;

import org.jspecify.annotations.NullMarked;
