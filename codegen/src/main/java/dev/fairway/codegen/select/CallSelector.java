package dev.fairway.codegen.select;

import dev.fairway.codegen.lir.Frame;
import dev.fairway.codegen.lir.FrameSlot;
import dev.fairway.codegen.lir.Instruction;
import dev.fairway.codegen.lir.Location;
import dev.fairway.codegen.lir.MachineOp;
import dev.fairway.codegen.lir.MachineOperand;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.lir.Operand.Role;
import dev.fairway.codegen.lir.Register;
import dev.fairway.codegen.lir.Step;
import dev.fairway.codegen.lir.VirtualRegister;
import dev.fairway.ir.FairwayException;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.CallResult;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Invocation;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Passing;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Return;
import dev.fairway.ir.graph.TailCall;
import dev.fairway.ir.graph.Trait;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Both sides of a call: parameters and returns, arguments and results. A target adds the instructions.
 *
 * <p>A bool arrives with anything above its lowest byte, and is cleaned. An i8 or an i16 is handed over extended.
 */
public abstract class CallSelector {
    /** A bool as it arrives, and the value that the function uses. */
    private record Received(VirtualRegister raw, VirtualRegister clean) {}

    private final Selection select;
    private final CallingConvention convention;

    private final Frame slots;
    private final Prototype own;
    private final ArgumentLayout parameters;

    protected CallSelector(Selection select, CallingConvention convention) {
        this.select = select;
        this.convention = convention;
        slots = select.function().frame();
        own = select.graph().prototype();
        parameters = new ArgumentLayout(own.parameters(), convention, slots);
    }

    // What a target selects

    /** Selects the storing of an {@linkplain ArgumentLayout#isIrregular irregular} argument. */
    protected abstract void storeArgument(Node argument, Passing passing, FrameSlot slot);

    /** Returns what stands for any other argument, and selects whatever makes that. */
    protected VirtualRegister valueToPass(Node argument, Passing passing) {
        return select.valueOf(argument);
    }

    // What a target adds to the instruction that is being selected

    /** Adds the receiving of an irregular parameter. */
    protected abstract void loadParameter(Operand to, Passing passing, FrameSlot slot);

    /** Adds the saving of the registers that may hold variable arguments, if the function reads those. */
    protected abstract void saveVariableArguments();

    /** Adds the extension of an i8, an i16 or the low byte of a bool, to 32 bits at least. */
    protected abstract void extend(Type type, boolean isSigned, MachineOperand to, MachineOperand from);

    /** Adds what a place needs that an indirect jump comes back to, as {@code longjmp}'s does. */
    protected abstract void landingPad();

    /**
     * Adds a call, or the jump of a tail call.
     *
     * @param callee null if the address is in {@link CallingConvention#indirectTarget}
     */
    protected abstract void transfer(
            Prototype prototype, ArgumentLayout layout, @Nullable String callee, boolean isTail);

    protected abstract void returnToCaller();

    // The patterns

    /** Returns where the function's named parameters are. */
    public final ArgumentLayout parameters() {
        return parameters;
    }

    public final void entry() {
        List<Received> bools = new ArrayList<>();
        for (int i = 0; i < own.parameters().size(); i++) {
            if (select.isParameterWanted(i) && !parameters.isIrregular(i)) {
                Register register = parameters.register(i);
                Location location = register != null ? register : slots.newIncoming(parameters.stackOffset(i));
                receive(select.parameter(i), own.parameters().get(i).type(), location, bools);
            }
        }
        select.prepend(MachineOp.Pseudo.ENTRY);
        saveVariableArguments();
        select.emit();
        clean(bools);
        for (int i = 0; i < own.parameters().size(); i++) {
            if (select.isParameterWanted(i) && parameters.isIrregular(i)) {
                Passing passing = own.parameters().get(i);
                FrameSlot slot = slots.newIncoming(parameters.stackOffset(i));
                select.useFrame();
                Operand value = select.add(Operand.inRegister(select.parameter(i), Role.DEFINITION));
                loadParameter(value, passing, slot);
                select.emit();
            }
        }
    }

    public final void leave(Return node) {
        List<Register> registers = convention.results(own);
        for (int i = 0; i < registers.size(); i++) {
            select.useFixed(node.input(i), registers.get(i));
        }
        if (hasResultAddress() && registers.isEmpty() && convention.resultAddress() == null) {
            select.add(Operand.fixed(
                    select.parameter(0),
                    Role.FIXED_USE,
                    convention.generalResults().get(0)));
        }
        for (int i = 0; i < registers.size(); i++) {
            widen(Passing.plain(own.results().get(i)), registers.get(i));
        }
        returnToCaller();
        select.emit();
    }

    public final void call(Call call) {
        ArgumentLayout layout = new ArgumentLayout(call.prototype().parameters(), convention, slots);
        slots.noteCall();
        select.useFrame();

        pass(call, layout);
        List<Received> bools = new ArrayList<>();
        List<Register> results = convention.results(call.prototype());
        for (FixedNode node = call.next(); node instanceof CallResult result; node = node.next()) {
            if (select.isWanted(result)) {
                receive(select.valueOf(result), result.type(), results.get(result.index()), bools);
            }
        }
        select.clobber(convention.destroyedByCall());
        transfer(call.prototype(), layout, call.callee(), false);
        boolean isResumable = call.prototype().passes(Passing.Kind.RESUME_POINT);
        if (isResumable) {
            select.clobber(convention.savedByCallee());
        }
        if (isResumable || call.has(Trait.RETURNS_TWICE)) {
            landingPad();
        }
        Instruction instruction = select.emit();
        instruction.markCall(call.origin());
        if (call.has(Trait.RETURNS_TWICE)) {
            select.function().callsThatReturnTwice().add(instruction);
        }
        clean(bools);
    }

    /**
     * Selects a tail call as two instructions, between which the epilogue goes. Stack arguments are first put where a
     * call would have them, and then copied over the function's own, so no argument is overwritten before it is read.
     */
    public final void tailCall(TailCall call) {
        ArgumentLayout layout = new ArgumentLayout(call.prototype().parameters(), convention, slots);
        String function = "function '" + select.function().name() + "'";
        if (layout.stackSize() > parameters.stackSize()) {
            throw new FairwayException(function + " makes a tail call with " + layout.stackSize()
                    + " bytes of arguments on the stack, but was itself given only " + parameters.stackSize());
        }
        if (hasResultAddress()) {
            throw new FairwayException(function + " has a result address, and so cannot make a tail call");
        }
        pass(call, layout);
        for (int offset = 0; offset < layout.stackSize(); offset += ArgumentLayout.STACK_WORD) {
            select.prepend(new Step.Move(slots.newIncoming(offset), slots.outgoing(offset), ArgumentLayout.STACK_WORD));
        }
        select.emit();
        transfer(call.prototype(), layout, call.callee(), true);
        select.emit();
    }

    private boolean hasResultAddress() {
        return !own.parameters().isEmpty() && own.parameters().get(0).kind() == Passing.Kind.RESULT_ADDRESS;
    }

    /** Names the inputs of a call as those of the next instruction, which starts by widening them. */
    private void pass(Invocation call, ArgumentLayout layout) {
        List<Passing> arguments = call.prototype().parameters();
        slots.reserveOutgoing(layout.stackSize(), layout.stackAlignment());
        VirtualRegister[] values = new VirtualRegister[arguments.size()];
        for (int i = 0; i < values.length; i++) {
            if (layout.isIrregular(i)) {
                select.useFrame();
                storeArgument(call.argument(i), arguments.get(i), slots.outgoing(layout.stackOffset(i)));
            } else {
                values[i] = valueToPass(call.argument(i), arguments.get(i));
            }
        }
        for (int i = 0; i < values.length; i++) {
            if (!layout.isIrregular(i)) {
                select.add(Operand.fixed(values[i], Role.FIXED_USE, placeOfArgument(layout, i)));
                widen(arguments.get(i), placeOfArgument(layout, i));
            }
        }
        if (call.callee() == null) {
            select.useFixed(call.target(), convention.indirectTarget());
        }
    }

    private Location placeOfArgument(ArgumentLayout layout, int index) {
        Register register = layout.register(index);
        return register != null ? register : slots.outgoing(layout.stackOffset(index));
    }

    private void receive(VirtualRegister value, Type type, Location location, List<Received> bools) {
        VirtualRegister raw = type == Type.BOOL ? select.newValue(type) : value;
        select.defineFixed(raw, location);
        if (raw != value) {
            bools.add(new Received(raw, value));
        }
    }

    private void clean(List<Received> bools) {
        for (int i = 0; i < bools.size(); i++) {
            Received bool = bools.get(i);
            Operand clean = select.add(Operand.inRegister(bool.clean, Role.DEFINITION));
            Operand raw = select.add(Operand.anywhere(bool.raw, Role.USE)).preferring(clean);
            extend(Type.BOOL, false, clean, raw);
            select.emit();
        }
    }

    private void widen(Passing passing, Location location) {
        if (passing.type() == Type.I8 || passing.type() == Type.I16) {
            extend(passing.type(), !passing.isUnsigned(), location, location);
        }
    }
}
