package dev.fairway.llvm.lower;

import dev.fairway.ir.Convention;
import dev.fairway.ir.Signature;
import dev.fairway.ir.SourceException;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Lanes;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Parameter;
import dev.fairway.ir.graph.Passing;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Return;
import dev.fairway.ir.graph.TailCall;
import dev.fairway.ir.graph.Trait;
import dev.fairway.llvm.outline.Attributes;
import dev.fairway.llvm.outline.Attributes.Flag;
import dev.fairway.llvm.outline.FunctionHeader;
import dev.fairway.llvm.outline.FunctionHeader.Formal;
import dev.fairway.llvm.outline.TargetTriple;
import dev.fairway.llvm.syntax.Refusal;
import dev.fairway.llvm.syntax.Unsupported;
import dev.fairway.llvm.type.DataLayout;
import dev.fairway.llvm.type.DataLayout.Leaf;
import dev.fairway.llvm.type.LlvmType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Both sides of a call. The front end has done most of the C ABI already; this class does what LLVM's back end adds. An
 * aggregate travels as its leaves, a {@code signext} or {@code zeroext} integer as at least an i32, an i128 as a group
 * of two i64, a vector of 64 bits as one f64, a {@code half} as an f32 and an {@code fp128} as a vector. An {@code
 * x86_fp80} goes on the stack, and comes back on the x87 stack, which is no result to the graph: the callee pushes it,
 * and the caller pops it. A result with too many parts for the registers goes through memory that the caller provides.
 * On AArch64 an array stands for a small struct, and is a group.
 */
public final class CallLowering {
    private static final int MIN_STACK_ALIGNMENT = 8;
    private static final int PAIR_ALIGNMENT = 16;
    private static final int MAX_X87_RESULTS = 2;
    private static final int FLOAT_REGISTERS = 8;
    private static final Attributes PURE =
            Attributes.NONE.with(Flag.WILL_RETURN).with(Flag.NO_READS).with(Flag.NO_WRITES);

    private final LlvmEmitter emitter;
    private final Integers integers;
    private final ConversionLowering conversions;
    private final MemoryLowering memory;

    CallLowering(LlvmEmitter emitter, Integers integers, ConversionLowering conversions, MemoryLowering memory) {
        this.emitter = emitter;
        this.integers = integers;
        this.conversions = conversions;
        this.memory = memory;
    }

    /**
     * Refuses a function that other compilers' code may call, or may be, if they would use a register of AVX-512 for
     * it.
     */
    public void requireKnownRegisters(FunctionHeader header) {
        for (int i = -1; i < header.parameters().size(); i++) {
            Formal formal = i < 0 ? header.result() : header.parameters().get(i);
            if (formal.type().isVector() && formal.type().bits() > Lanes.WIDE) {
                throw error(
                        formal,
                        Unsupported.LARGE_VALUE.refusal(
                                "passing " + formal.type() + " to or from a function that is not static"));
            }
        }
    }

    /** Gives the graph its prototype, and returns the values of the parameters. */
    public List<LlvmValue> enter(FunctionHeader header) {
        Graph graph = emitter.graph();
        graph.setPrototype(prototype(header));
        Node[] nodes = new Node[graph.prototype().parameters().size()];
        for (int i = 0; i < nodes.length; i++) {
            nodes[i] = graph.parameter(i);
        }
        Iterator<Node> incoming = Arrays.asList(nodes).listIterator(returnsInMemory(header.result()) ? 1 : 0);
        List<LlvmValue> values = new ArrayList<>();
        for (Formal parameter : header.parameters()) {
            LlvmValue value = receive(parameter, incoming, false);
            if (parameter.attributes().has(Flag.NO_ALIAS)
                    && value.type() == LlvmType.POINTER
                    && value.node() instanceof Parameter pointer) {
                graph.markNoAlias(pointer.index());
            }
            values.add(value);
        }
        return values;
    }

    /** Ends the block with a return. A function with no result returns an empty value. */
    public void leave(Formal result, LlvmValue value) {
        List<Node> outgoing = new ArrayList<>();
        if (returnsInMemory(result)) {
            memory.store(emitter.graph().parameter(0), value);
        } else if (result.type() != LlvmType.VOID) {
            send(result, value, outgoing, true);
        }
        emitter.block().terminate(new Return(outgoing.toArray(new Node[outgoing.size()])));
    }

    /** Calls a function as the header describes it, with a parameter for every argument. */
    public LlvmValue call(FunctionHeader header, Node target, List<LlvmValue> arguments) {
        Prototype prototype = prototype(header);
        List<Node> outgoing = new ArrayList<>();
        boolean throughMemory = returnsInMemory(header.result());
        if (throughMemory) {
            outgoing.add(emitter.slotFor(header.result().type()));
        }
        sendAll(header, arguments, outgoing);
        Call call = emitter.append(new Call(
                prototype, traits(header, prototype, true), target, outgoing.toArray(new Node[outgoing.size()])));
        if (header.result().type() == LlvmType.VOID) {
            return LlvmValue.NOTHING;
        }
        return throughMemory
                ? memory.load(header.result().type(), outgoing.get(0))
                : receive(
                        header.result(), Arrays.asList(emitter.resultsOf(call)).iterator(), true);
    }

    /** Calls a function of the C library or of libgcc by name. */
    LlvmValue library(String function, boolean isPure, LlvmType result, LlvmValue... arguments) {
        List<Formal> parameters =
                Stream.of(arguments).map(argument -> formal(argument.type())).toList();
        return call(
                new FunctionHeader(formal(result), parameters, false, isPure ? PURE : Attributes.NONE, -1, 0),
                emitter.graph().symbol(function),
                List.of(arguments));
    }

    private Formal formal(LlvmType type) {
        return new Formal(type, Attributes.NONE, Formal.UNNAMED, emitter.position());
    }

    /** Ends the block with a tail call. What is emitted next cannot run, so any value will do for the result. */
    public LlvmValue tailCall(FunctionHeader header, Node target, List<LlvmValue> arguments) {
        Prototype callee = prototype(header);
        Prototype caller = emitter.graph().prototype();
        if (!callee.isPlain() || !caller.isPlain()) {
            throw emitter.error(Unsupported.GUARANTEED_TAIL_CALL.refusal(
                    "'musttail' with variable arguments, or with a struct or an i128 that is passed as a whole,"));
        }
        if (!callee.results().equals(caller.results()) || header.attributes().has(Flag.RETURNS_TWICE)) {
            throw emitter.error("a 'musttail' call must return once, and what its caller returns");
        }
        List<Node> outgoing = new ArrayList<>();
        sendAll(header, arguments, outgoing);
        emitter.block()
                .terminate(new TailCall(
                        callee, traits(header, callee, true), target, outgoing.toArray(new Node[outgoing.size()])));
        emitter.moveTo(emitter.graph().newBlock());
        return emitter.zero(header.result().type());
    }

    private void sendAll(FunctionHeader header, List<LlvmValue> arguments, List<Node> outgoing) {
        for (int i = 0; i < arguments.size(); i++) {
            send(header.parameters().get(i), arguments.get(i), outgoing, false);
        }
    }

    /** Translates the attributes of a function or a call. Memory that the ABI touches counts as touched. */
    public static Set<Trait> traits(FunctionHeader header, Prototype prototype, boolean ofCall) {
        Attributes attributes = header.attributes();
        if (attributes.flags() == 0) {
            return Set.of();
        }
        Set<Trait> traits = attributes.traits(ofCall);
        if (attributes.has(Flag.WILL_RETURN)
                && attributes.has(Flag.NO_WRITES)
                && !prototype.passes(Passing.Kind.RESULT_ADDRESS)
                && x87Count(header.result().type()) == 0) {
            boolean reads = !attributes.has(Flag.NO_READS) || prototype.passes(Passing.Kind.BY_VALUE);
            traits.add(reads ? Trait.READ_ONLY : Trait.PURE);
        }
        return traits.isEmpty() ? Set.of() : traits;
    }

    /** Tells whether a value is one of the graph's types, and is not extended on its way. Nearly all are. */
    private static boolean travelsAsItIs(Formal formal) {
        return formal.type().isNative() && formal.type().bits() >= Integer.SIZE;
    }

    private Prototype prototype(FunctionHeader header) {
        Formal result = header.result();
        if (result.type() != LlvmType.VOID) {
            emitter.layout().requireValue(result.type(), result.position());
        }
        List<Passing> parameters = new ArrayList<>();
        List<Type> results = new ArrayList<>();
        if (returnsInMemory(result)) {
            parameters.add(Passing.resultAddress());
        } else if (travelsAsItIs(result)) {
            results.add(result.type().part(0));
        } else if (result.type() != LlvmType.VOID) {
            for (Leaf leaf : DataLayout.leavesOf(result.type())) {
                LlvmType passed = passedAs(leaf.type(), result);
                for (int i = 0; i < passed.partCount() && passed != LlvmType.X86_FP80; i++) {
                    results.add(passed.part(i));
                }
            }
        }
        for (Formal parameter : header.parameters()) {
            describe(parameter, parameters);
        }
        return new Prototype(parameters, results, Convention.C, header.variadic());
    }

    private static boolean returnsInMemory(Formal result) {
        return result.type().staysInMemory()
                || x87Count(result.type()) > MAX_X87_RESULTS
                || result.type().partCount()
                        > (hasWidePart(result.type()) ? Signature.MAX_RESULTS / 2 : Signature.MAX_RESULTS);
    }

    private static long x87Count(LlvmType type) {
        return type.isAggregate()
                ? DataLayout.leavesOf(type).stream()
                        .filter(leaf -> leaf.type() == LlvmType.X86_FP80)
                        .count()
                : type == LlvmType.X86_FP80 ? 1 : 0;
    }

    private static boolean hasWidePart(LlvmType type) {
        boolean found = false;
        for (int i = 0; i < type.partCount(); i++) {
            found |= type.part(i).bits() == Lanes.WIDE;
        }
        return found;
    }

    private void describe(Formal parameter, List<Passing> passings) {
        LlvmType type = emitter.layout().requireValue(parameter.type(), parameter.position());
        LlvmType copied = parameter.attributes().byValue();
        if (type.staysInMemory()) {
            throw error(parameter, Unsupported.LARGE_VALUE.refusal("passing " + type + " as a value"));
        }
        if (copied != null || parameter.attributes().has(Flag.RESULT_ADDRESS)) {
            if (type != LlvmType.POINTER) {
                throw error(parameter, "'byval' and 'sret' are for pointers, not for " + type);
            }
            passings.add(copied == null ? Passing.resultAddress() : byValue(parameter, copied));
            return;
        }
        if (travelsAsItIs(parameter)) {
            passings.add(Passing.plain(type.part(0)));
            return;
        }
        int first = passings.size();
        for (Leaf leaf : DataLayout.leavesOf(type)) {
            LlvmType passed = passedAs(leaf.type(), parameter);
            if (passed == LlvmType.X86_FP80) {
                passings.add(Passing.byValue(PAIR_ALIGNMENT, PAIR_ALIGNMENT));
                continue;
            }
            for (int i = 0; i < passed.partCount(); i++) {
                boolean startsPair = i == 0 && passed.isInteger() && passed.partCount() == 2;
                passings.add(startsPair ? Passing.group(Type.I64, 2, PAIR_ALIGNMENT) : Passing.plain(passed.part(i)));
            }
        }
        if (emitter.module().platform() == TargetTriple.AARCH64 && type.kind() == LlvmType.Kind.ARRAY) {
            if (type.member(0) == LlvmType.HALF
                    && passings.stream()
                                    .filter(each ->
                                            each.type().isFloat() || each.type().isVector())
                                    .count()
                            > FLOAT_REGISTERS) {
                throw error(parameter, Unsupported.LARGE_VALUE.refusal("a struct of _Float16 that finds no registers"));
            }
            group(
                    passings.subList(first, passings.size()),
                    parameter.attributes().stackAlignment());
        }
    }

    /** Keeps the members of an array together, if they are plain and alike. The stack has no more than 16 to offer. */
    private static void group(List<Passing> members, int stackAlignment) {
        if (members.size() > 1 && Collections.frequency(members, members.get(0)) == members.size()) {
            int alignment = stackAlignment > MIN_STACK_ALIGNMENT ? PAIR_ALIGNMENT : MIN_STACK_ALIGNMENT;
            members.set(0, Passing.group(members.get(0).type(), members.size(), alignment));
        }
    }

    private Passing byValue(Formal parameter, LlvmType copied) {
        DataLayout layout = emitter.layout();
        long size = layout.sizeOf(layout.requireSized(copied, parameter.position()));
        if (size > LlvmEmitter.MAX_SLOT_BYTES) {
            throw error(parameter, "an argument may take at most 1 GiB");
        }
        int stated = parameter.attributes().alignment();
        return Passing.byValue(
                (int) size, Math.max(MIN_STACK_ALIGNMENT, stated == 0 ? layout.alignmentOf(copied) : stated));
    }

    private LlvmType passedAs(LlvmType leaf, Formal formal) {
        if (leaf.isVector()) {
            if (leaf.hasVectorParts() && leaf.bits() >= Lanes.NARROW) {
                return leaf;
            }
            if (leaf.lane() == LlvmType.HALF && Integer.bitCount(leaf.bits()) == 1 && leaf.bits() <= Lanes.WIDE) {
                return inFloatRegister(leaf);
            }
            if (!leaf.isRegularVector() || leaf.bits() != Long.SIZE) {
                throw error(formal, Unsupported.VECTOR.refusal("the vector " + leaf + " as an argument or a result"));
            }
            return LlvmType.DOUBLE;
        }
        if (leaf == LlvmType.HALF || leaf == LlvmType.FP128) {
            return inFloatRegister(leaf);
        }
        boolean isExtended =
                formal.attributes().has(Flag.SIGN_EXTEND) || formal.attributes().has(Flag.ZERO_EXTEND);
        if (!leaf.isInteger() || (leaf == LlvmType.I1 && !isExtended)) {
            return leaf;
        }
        return isExtended && leaf.bits() < Integer.SIZE ? LlvmType.I32 : Integers.padded(leaf);
    }

    private LlvmType inFloatRegister(LlvmType type) {
        return type.bits() <= Integer.SIZE
                ? LlvmType.FLOAT
                : type.bits() == Long.SIZE
                        ? LlvmType.DOUBLE
                        : emitter.module().types().vector(LlvmType.I64, type.bits() / Long.SIZE);
    }

    private void send(Formal formal, LlvmValue value, List<Node> outgoing, boolean isResult) {
        if (travelsAsItIs(formal)) {
            outgoing.add(value.node());
            return;
        }
        Op extension = formal.attributes().has(Flag.SIGN_EXTEND) ? Op.SEXT : Op.ZEXT;
        ArrayDeque<LlvmValue> onX87Stack = new ArrayDeque<>(0);
        for (Leaf leaf : DataLayout.leavesOf(value.type())) {
            LlvmType passed = passedAs(leaf.type(), formal);
            LlvmValue member = value.slice(leaf.type(), leaf.firstPart());
            if (passed != LlvmType.X86_FP80) {
                LlvmValue sent = passed.isInteger()
                        ? integers.resize(extension, member, passed)
                        : conversions.bitcast(member, passed);
                Collections.addAll(outgoing, sent.parts());
            } else if (isResult) {
                onX87Stack.push(member);
            } else {
                Node copy = emitter.slotFor(passed);
                memory.store(copy, member);
                outgoing.add(copy);
            }
        }
        onX87Stack.forEach(member -> emitter.intrinsic("x87.push", false, List.of(), member.parts()));
    }

    private LlvmValue receive(Formal formal, Iterator<Node> incoming, boolean isResult) {
        if (travelsAsItIs(formal)) {
            return new LlvmValue(formal.type(), incoming.next());
        }
        List<LlvmValue> members = new ArrayList<>();
        for (Leaf leaf : DataLayout.leavesOf(formal.type())) {
            LlvmType passed = passedAs(leaf.type(), formal);
            if (passed == LlvmType.X86_FP80) {
                members.add(
                        isResult
                                ? new LlvmValue(
                                        passed, emitter.intrinsic("x87.pop", false, List.of(Type.I64, Type.I64)))
                                : memory.load(passed, incoming.next()));
                continue;
            }
            Node[] parts = new Node[passed.partCount()];
            for (int i = 0; i < parts.length; i++) {
                parts[i] = incoming.next();
            }
            LlvmValue received = new LlvmValue(passed, parts);
            members.add(
                    passed.isInteger()
                            ? integers.unsigned(received, leaf.type())
                            : conversions.bitcast(received, leaf.type()));
        }
        return LlvmValue.concatenate(formal.type(), members);
    }

    private SourceException error(Formal formal, String reason) {
        return emitter.module().lexer().error(formal.position(), reason);
    }

    private Refusal error(Formal formal, Unsupported.Reason reason) {
        return emitter.module().lexer().error(formal.position(), reason);
    }
}
