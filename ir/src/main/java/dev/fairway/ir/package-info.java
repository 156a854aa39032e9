/**
 * The vocabulary that every user of Fairway shares: types, signatures, programs and errors.
 *
 * <p>Throughout Fairway, nothing may be null unless it is marked {@code Nullable}, no exception is checked, and later
 * releases may add constants at the end of an enum. A {@link dev.fairway.ir.FairwayException} is about a program, a
 * file or the machine, and its message is meant for the user. The wording of messages may change.
 */
@NullMarked
package dev.fairway.ir;

import org.jspecify.annotations.NullMarked;
