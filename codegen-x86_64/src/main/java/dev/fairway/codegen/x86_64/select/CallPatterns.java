package dev.fairway.codegen.x86_64.select;

import static dev.fairway.codegen.x86_64.asm.Gpr.R11;
import static dev.fairway.codegen.x86_64.asm.Gpr.RAX;
import static dev.fairway.codegen.x86_64.asm.Gpr.RCX;
import static dev.fairway.codegen.x86_64.asm.Gpr.RDI;
import static dev.fairway.codegen.x86_64.asm.Gpr.RSI;
import static dev.fairway.codegen.x86_64.asm.Size.DWORD;
import static dev.fairway.codegen.x86_64.asm.Size.QWORD;

import dev.fairway.codegen.lir.Frame;
import dev.fairway.codegen.lir.FrameSlot;
import dev.fairway.codegen.lir.Location;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.lir.Operand.Role;
import dev.fairway.codegen.lir.Register;
import dev.fairway.codegen.lir.RegisterClass;
import dev.fairway.codegen.lir.VirtualRegister;
import dev.fairway.codegen.select.ArgumentLayout;
import dev.fairway.codegen.x86_64.abi.SystemV;
import dev.fairway.codegen.x86_64.asm.Address;
import dev.fairway.codegen.x86_64.asm.Bare;
import dev.fairway.codegen.x86_64.asm.Gpr;
import dev.fairway.codegen.x86_64.asm.RegisterOrMemory;
import dev.fairway.codegen.x86_64.asm.Size;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.CallResult;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Passing;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Return;
import dev.fairway.ir.graph.Trait;
import java.util.ArrayList;
import java.util.List;

/** Both sides of a call: parameters and returns, arguments and results. */
final class CallPatterns extends Patterns {
    private final MemoryPatterns memory;
    private final Frame slots;
    private final Prototype own;
    private final ArgumentLayout parameters;
    private final VariableArguments variableArguments;

    /** A bool as it arrives, with anything above its lowest byte, and the value that the function uses. */
    private record Received(VirtualRegister raw, VirtualRegister clean) {}

    CallPatterns(Kit kit, MemoryPatterns memory) {
        super(kit);
        this.memory = memory;
        slots = select.function().frame();
        own = select.graph().prototype();
        parameters = SystemV.arguments(own, slots);
        variableArguments = new VariableArguments(kit, parameters);
    }

    void entry() {
        List<Received> bools = new ArrayList<>();
        for (int i = 0; i < own.parameters().size(); i++) {
            Passing passing = own.parameters().get(i);
            if (select.isParameterWanted(i) && passing.kind() != Passing.Kind.BY_VALUE) {
                Register register = parameters.register(i);
                Location location = register != null ? register : slots.newIncoming(parameters.stackOffset(i));
                receive(select.parameter(i), passing.type(), location, bools);
            }
        }
        select.emit(variableArguments::saveRegisters);
        clean(bools);
        for (int i = 0; i < own.parameters().size(); i++) {
            if (select.isParameterWanted(i) && own.parameters().get(i).kind() == Passing.Kind.BY_VALUE) {
                FrameSlot copy = slots.newIncoming(parameters.stackOffset(i));
                select.useFrame();
                Operand address = select.add(Operand.inRegister(select.parameter(i), Role.DEFINITION));
                select.emit(() -> asm.lea(QWORD, gpr(address), frame.addressOf(copy)));
            }
        }
    }

    void startVariableArguments(Intrinsic node) {
        variableArguments.start(node);
    }

    void leave(Return node) {
        List<Register> registers = SystemV.results(own);
        for (int i = 0; i < registers.size(); i++) {
            select.useFixed(node.input(i), registers.get(i));
        }
        boolean hasResultAddress =
                !own.parameters().isEmpty() && own.parameters().get(0).kind() == Passing.Kind.RESULT_ADDRESS;
        if (hasResultAddress && registers.isEmpty()) {
            select.add(Operand.fixed(select.parameter(0), Role.FIXED_USE, RAX));
        }
        select.emit(() -> {
            for (int i = 0; i < registers.size(); i++) {
                widen(own.results().get(i), registers.get(i));
            }
            asm.bare(Bare.RET);
        });
    }

    void call(Call call) {
        List<Passing> arguments = call.prototype().parameters();
        ArgumentLayout layout = SystemV.arguments(call.prototype(), slots);
        slots.noteCall(layout.stackSize());
        select.useFrame();
        if (call.has(Trait.RETURNS_TWICE)) {
            select.function().markReentered();
        }
        for (int i = 0; i < arguments.size(); i++) {
            if (arguments.get(i).kind() == Passing.Kind.BY_VALUE) {
                copyByValue(
                        call.argument(i),
                        slots.outgoing(layout.stackOffset(i)),
                        arguments.get(i).size());
            }
        }
        List<Operand> passed = new ArrayList<>();
        List<Type> types = new ArrayList<>();
        for (int i = 0; i < arguments.size(); i++) {
            if (arguments.get(i).kind() != Passing.Kind.BY_VALUE) {
                Register register = layout.register(i);
                Location location = register != null ? register : slots.outgoing(layout.stackOffset(i));
                passed.add(select.useFixed(call.argument(i), location));
                types.add(arguments.get(i).type());
            }
        }
        if (call.callee() == null) {
            select.useFixed(call.target(), R11);
        }
        List<Received> bools = receiveResults(call);
        select.clobber(SystemV.DESTROYED_BY_CALL);
        select.emit(() -> {
            for (int i = 0; i < passed.size(); i++) {
                widen(types.get(i), passed.get(i).location());
            }
            transfer(call, layout);
        });
        clean(bools);
    }

    private void transfer(Call call, ArgumentLayout layout) {
        if (call.prototype().variadic()) {
            asm.mov(RAX, layout.registersUsed(RegisterClass.FLOAT));
        }
        String callee = call.callee();
        if (callee == null) {
            asm.call(R11);
        } else {
            asm.call(callee);
        }
    }

    private void copyByValue(Node source, FrameSlot copy, int size) {
        if (size <= MemoryPatterns.MAX_INLINE_BYTES) {
            memory.copy(() -> frame.addressOf(copy), addressing.use(source), size);
            return;
        }
        select.useFixed(source, RSI);
        select.clobber(RSI.mask() | RDI.mask() | RCX.mask());
        select.emit(() -> {
            asm.lea(QWORD, RDI, frame.addressOf(copy));
            asm.mov(RCX, size);
            asm.bare(Bare.REP_MOVSB);
        });
    }

    private List<Received> receiveResults(Call call) {
        List<Received> bools = new ArrayList<>();
        List<Register> registers = SystemV.results(call.prototype());
        for (FixedNode node = call.next(); node instanceof CallResult result; node = node.next()) {
            if (select.isWanted(result)) {
                receive(select.valueOf(result), result.type(), registers.get(result.index()), bools);
            }
        }
        return bools;
    }

    private void receive(VirtualRegister value, Type type, Location location, List<Received> bools) {
        VirtualRegister raw = type == Type.BOOL ? select.newValue(type) : value;
        select.defineFixed(raw, location);
        if (raw != value) {
            bools.add(new Received(raw, value));
        }
    }

    private void clean(List<Received> bools) {
        for (Received bool : bools) {
            Operand clean = select.add(Operand.inRegister(bool.clean, Role.DEFINITION));
            Source raw =
                    anywhere(select.add(Operand.anywhere(bool.raw, Role.USE)).preferring(clean));
            select.emit(() -> asm.movzx(Size.BYTE, gpr(clean), raw.get()));
        }
    }

    /** Sign-extends an i8 or an i16 that is about to be handed over. A stack argument borrows {@code rax}. */
    private void widen(Type type, Location location) {
        if (type == Type.I8 || type == Type.I16) {
            RegisterOrMemory value = moves.operand(location);
            asm.movsx(DWORD, Size.of(type), value instanceof Gpr register ? register : RAX, value);
            if (value instanceof Address slot) {
                asm.store(DWORD, slot, RAX);
            }
        }
    }
}
