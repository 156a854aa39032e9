package dev.fairway.ir.unit;

/** A processor's defence of control flow. It is in force only if every object of a process says that it is ready. */
public enum Protection {
    /** Each place that an indirect jump or call may reach starts with a marker: Intel's IBT, and Arm's BTI. */
    LANDING_PADS,
    /** Every return goes back to its call, so a second stack can check it: Intel's SHSTK, and Arm's GCS. */
    SHADOW_STACK,
    /** A return address is signed while it is in memory, where the processor can do that: Arm's PAC. */
    SIGNED_RETURNS
}
