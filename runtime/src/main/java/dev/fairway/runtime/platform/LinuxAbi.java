package dev.fairway.runtime.platform;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.interpret.ArgumentList;

/**
 * What differs between processors in Linux and its C library.
 *
 * @param membarrier the number of that system call
 * @param perfEventOpen the number of that system call
 * @param savedMaskOffset where a {@code ucontext_t} holds the mask that a thread gets back from its signal handler
 * @param argumentList the layout of a {@code va_list}
 */
public record LinuxAbi(long membarrier, long perfEventOpen, int savedMaskOffset, ArgumentList argumentList) {
    /** Returns that of this processor. */
    public static LinuxAbi host() {
        return switch (Platform.architecture()) {
            case "x86_64" -> new LinuxAbi(324, 298, 296, ArgumentList.SYSTEM_V);
            case "aarch64" -> new LinuxAbi(283, 241, 40, ArgumentList.AAPCS);
            default -> throw new FairwayException("Fairway cannot run code on " + Platform.architecture());
        };
    }
}
