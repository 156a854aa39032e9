/** The System V ABI: the roles of the registers, the frame, and moves between locations. */
@NullMarked
package dev.fairway.codegen.x86_64.abi;

import org.jspecify.annotations.NullMarked;
