package dev.fairway.runtime.platform;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.interpret.ArgumentList;

/**
 * What differs between processors in Linux and its C library.
 *
 * @param savedMaskOffset where a {@code ucontext_t} holds the mask that a thread gets back from its signal handler
 * @param savedRegisters where it holds the registers
 * @param argumentList the layout of a {@code va_list}
 * @param elfMachine the processor's number in an ELF header
 * @param threadOffsetRelocation the relocation that gives a variable's distance from the thread pointer
 * @param floatModeMask the bits of the float control register that change results or make operations trap
 * @param defaultFloatMode what those bits hold when a process starts, and whenever Java runs
 * @param argumentRegisters how many integers a call passes in registers
 */
record LinuxAbi(
        int savedMaskOffset,
        Signals.SavedRegisters savedRegisters,
        ArgumentList argumentList,
        int elfMachine,
        int threadOffsetRelocation,
        int floatModeMask,
        int defaultFloatMode,
        int argumentRegisters) {
    /** Returns that of this processor. */
    static LinuxAbi host() {
        return switch (Platform.architecture()) {
            case "x86_64" ->
                new LinuxAbi(
                        296,
                        new Signals.SavedRegisters(168, 160, 120, 0),
                        ArgumentList.SYSTEM_V,
                        62,
                        18,
                        0xFFC0,
                        0x1F80,
                        6);
            case "aarch64" ->
                new LinuxAbi(
                        40, new Signals.SavedRegisters(440, 432, 416, 424), ArgumentList.AAPCS, 183, 1030, -1, 0, 8);
            default -> throw new FairwayException("Fairway cannot run code on " + Platform.architecture());
        };
    }
}
