/**
 * The machine IR (LLVM's MIR, Cranelift's {@code VCode}, Graal's LIR): blocks of instructions over virtual registers,
 * in SSA form, the same for every target.
 *
 * <p>An instruction shows the shared code only what it reads, writes and destroys. What it does is the target's
 * business: a {@link dev.fairway.codegen.lir.MachineOp} record, which the target encodes once its operands have
 * locations. An instruction may be several machine instructions. In particular, a comparison is one with whatever uses
 * its flags, so flags are never live between two.
 */
@NullMarked
package dev.fairway.codegen.lir;

import org.jspecify.annotations.NullMarked;
