package dev.fairway.codegen.lir;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** One mention of a value by an instruction, a block or an edge, and what it asks of the value's location. */
public final class Operand implements MachineOperand {
    public static final Operand[] NONE = {};
    /**
     * When the value is read or written. Each instruction has four points in time: moves into fixed locations, reading,
     * writing, and moves out of fixed locations.
     */
    public enum Role {
        /** Moved to a fixed location before the instruction. It may stay there only if it is not needed again. */
        FIXED_USE(0, false),
        /** Read before anything is written, so an output may take its register. */
        USE(1, false),
        /** Read after the instruction has begun to write. */
        LATE_USE(2, false),
        /** Passed along an edge, after the terminator. */
        EDGE_USE(3, false),
        /** Received from the edges, before the first instruction. */
        PHI(0, true),
        /** Written while inputs are still to be read: scratch space, or an early output. */
        EARLY_DEFINITION(1, true),
        DEFINITION(2, true),
        /** Moved from a fixed location after the instruction. */
        FIXED_DEFINITION(3, true);

        private final int point;
        private final boolean defines;

        Role(int point, boolean defines) {
            this.point = point;
            this.defines = defines;
        }

        public int point() {
            return point;
        }

        public boolean defines() {
            return defines;
        }

        public boolean isFixed() {
            return this == FIXED_USE || this == FIXED_DEFINITION;
        }
    }

    private final VirtualRegister value;
    private final Role role;
    private final boolean needsRegister;
    private @Nullable Location location;
    private @Nullable Operand sharesWith;
    private int fixedRegister = Register.NONE;
    private int position;
    private boolean settled;

    private Operand(VirtualRegister value, Role role, boolean needsRegister, @Nullable Location location) {
        this.value = value;
        this.role = role;
        this.needsRegister = needsRegister;
        this.location = location;
    }

    public static Operand inRegister(VirtualRegister value, Role role) {
        return new Operand(value, role, true, null);
    }

    /** Makes an operand that may also be in a spill slot or, if its value is a leaf, nowhere. */
    public static Operand anywhere(VirtualRegister value, Role role) {
        return new Operand(value, role, false, value.isImmediate() ? value.leaf() : null);
    }

    public static Operand fixed(VirtualRegister value, Role role, Location location) {
        Operand operand = new Operand(value, role, false, location);
        operand.fixedRegister = location instanceof Register register ? register.index() : Register.NONE;
        return operand;
    }

    public VirtualRegister value() {
        return value;
    }

    public Role role() {
        return role;
    }

    public boolean needsRegister() {
        return needsRegister;
    }

    /** Returns where the instruction finds or leaves the value. Unless it is fixed, that is known after allocation. */
    public Location location() {
        return requireNonNull(location);
    }

    /** Returns the index of the register that a fixed operand is in; {@link Register#NONE} for any other operand. */
    public int fixedRegister() {
        return fixedRegister;
    }

    public void assign(Location assigned) {
        location = assigned;
    }

    /** Notes that it saves a move if this input has the same register as an output. Nothing guarantees that it will. */
    public Operand preferring(Operand output) {
        sharesWith = output;
        return this;
    }

    public @Nullable Operand sharesWith() {
        return sharesWith;
    }

    /** Returns the operand's point in time, as the register allocator numbered the function. */
    public int position() {
        return position;
    }

    public void setPosition(int newPosition) {
        position = newPosition;
    }

    /** Notes that a phi or its argument shares its location with the other, and so needs no code wherever that is. */
    public void markSettled() {
        settled = true;
    }

    public boolean isSettled() {
        return settled;
    }

    @Override
    public String toString() {
        return location == null ? value.toString() : MachineText.describe(location);
    }
}
