package dev.fairway.runtime;

import dev.fairway.ir.FairwayException;
import dev.fairway.opt.Profile;
import dev.fairway.opt.counts.ProgramCounts;
import dev.fairway.runtime.call.StackRoom;
import dev.fairway.runtime.program.InstalledProgram;
import java.util.function.Consumer;

/**
 * The machine code and the global data of one compiled program. They stay in memory until this or its {@link Jit} is
 * closed. Any number of threads may use it at a time.
 */
public final class Code implements AutoCloseable {
    private final InstalledProgram program;
    private final Consumer<Code> onClose;

    Code(InstalledProgram program, Consumer<Code> onClose) {
        this.program = program;
        this.onClose = onClose;
    }

    /**
     * Returns an object whose method calls an exported function. If the function traps, that method throws {@link
     * dev.fairway.ir.TrapException}; once this code has been closed, it throws {@link IllegalStateException}.
     *
     * <p>The interface must have one abstract method, with a primitive type for each parameter and for the result:
     * {@code boolean} for bool, {@code byte} for i8, {@code short} or {@code char} for i16, {@code int} for i32, {@code
     * long} for i64 or ptr, {@code float} for f32 and {@code double} for f64. Several results come back as a record
     * with such a component for each. In a named module, it must be public and exported, or else its package must be
     * open to Fairway.
     *
     * <p>A ptr parameter may also be a primitive array, a {@link java.nio.ByteBuffer} or, from JDK 22 on, a {@code
     * MemorySegment}. The function gets the address of the first element, or of the buffer's position, which holds
     * until it returns. Null throws {@link NullPointerException}, and read-only memory is passed as a copy. An array is
     * pinned, which may delay the collector, unless the function could call Java or wait for it. Then it works on a
     * copy, whose changes are written back when the call ends.
     *
     * @throws FairwayException if there is no such function, or the interface does not fit it
     * @throws IllegalStateException if this code has been closed
     */
    public <T> T function(String name, Class<T> type) {
        StackRoom.require();
        return program.bind(name, type);
    }

    /**
     * Returns the address of an exported function, as the program itself would take it. It can be called with the C ABI
     * until this code is closed, and follows redefinitions and tiers. Closing does not wait for such calls.
     *
     * @throws FairwayException if there is no such function
     * @throws IllegalStateException if this code has been closed
     */
    public long address(String name) {
        StackRoom.require();
        return program.functionAddress(name);
    }

    /**
     * Returns the machine code that a call of an exported function runs now, for people to read. It names the source of
     * each call, and with {@linkplain dev.fairway.opt.CompileOptions#debugInfo debug information} that of all the code.
     * Unless the system has Capstone, the instructions are shown as bytes.
     *
     * @throws FairwayException if there is no such function
     * @throws IllegalStateException if this code has been closed
     */
    public String listing(String name) {
        StackRoom.require();
        return program.listing(name);
    }

    /**
     * Returns the memory of some exported data, which is read-only for a constant. It can be used until this code is
     * closed.
     *
     * @throws FairwayException if there is no such data
     * @throws IllegalStateException if this code has been closed
     */
    public NativeBuffer global(String name) {
        InstalledProgram.Global global = program.global(name);
        return NativeBuffer.ofGlobal(global.address(), global.size(), global.isWritable(), program.lifetime());
    }

    /**
     * Invalidates one of the program's {@linkplain dev.fairway.ir.builder.ProgramBuilder#assumption assumptions}, for
     * good. Once this returns, no code finds that it holds: neither in this program nor in one that imports it, whether
     * it is running on another thread or waits in a call. Any thread may do this, also in a host function.
     *
     * @throws FairwayException if there is no such assumption
     * @throws IllegalStateException if this code has been closed
     */
    public void invalidate(String assumption) {
        StackRoom.require();
        program.invalidate(assumption);
    }

    /** Returns what a {@linkplain Jit.Builder#tiered tiered} program has counted so far, added to what it was preloaded
     * with. Optimised code does not count. Without tiering, the profile is empty. Calls may be running meanwhile.
     *
     * @throws IllegalStateException if this code has been closed
     */
    public Profile profile() {
        return (Profile) ((ProgramCounts.Holder) Profile.empty()).holding(program.counts());
    }

    /**
     * Runs the program's {@code atexit} handlers and destructors, and frees its memory. If calls are running, or an
     * {@linkplain Jit#add added} program still needs this one, that happens when it no longer is so; this method does
     * not wait. Closing again does nothing.
     */
    @Override
    public void close() {
        StackRoom.require();
        onClose.accept(this);
        program.close();
    }
}
