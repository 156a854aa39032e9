package dev.fairway.llvm.lower;

import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.AliasClass;
import dev.fairway.ir.graph.Atomic;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.MemoryAccess.Mode;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Store;
import dev.fairway.llvm.syntax.Unsupported;
import dev.fairway.llvm.type.LlvmType;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/** Atomic operations, all sequentially consistent. Updates that the graph lacks become compare-and-swap loops. */
public final class Atomics {
    private static final double FIRST_TRY_SUCCEEDS = 0.95;

    private final LlvmEmitter emitter;
    private final Folder folder;
    private final Integers integers;
    private final ConversionLowering conversions;
    private final Floats floats;

    Atomics(LlvmEmitter emitter, Integers integers, ConversionLowering conversions, Floats floats) {
        this.emitter = emitter;
        this.folder = emitter.folder();
        this.integers = integers;
        this.conversions = conversions;
        this.floats = floats;
    }

    public LlvmValue load(LlvmType type, Node address) {
        return fromWord(emitter.append(new Load(wordFor(type).part(0), address, AliasClass.ANY, Mode.ATOMIC)), type);
    }

    public void store(Node address, LlvmValue value) {
        emitter.append(new Store(address, toWord(value), AliasClass.ANY, Mode.ATOMIC));
    }

    /** Returns the old value, and whether it was the expected one. */
    public LlvmValue compareAndSwap(Node address, LlvmValue expected, LlvmValue value) {
        Node wanted = toWord(expected);
        Node old = emitter.append(Atomic.compareAndSwap(address, wanted, toWord(value)));
        LlvmType pair = emitter.module().types().pair(value.type(), LlvmType.I1);
        return new LlvmValue(pair, fromWord(old, value.type()).node(), folder.compare(Predicate.EQ, old, wanted));
    }

    /** Does what {@code atomicrmw} does for the named operation, and returns the old value. */
    public LlvmValue update(String operation, Node address, LlvmValue operand) {
        LlvmType type = operand.type();
        Node word = toWord(operand);
        if (operation.equals("xchg")) {
            return fromWord(emitter.append(Atomic.update(Op.ATOMIC_SWAP, address, word)), type);
        }
        if (type.isInteger() && (operation.equals("add") || operation.equals("sub"))) {
            Node addend = operation.equals("add") ? word : folder.negate(word);
            return new LlvmValue(type, emitter.append(Atomic.update(Op.ATOMIC_ADD, address, addend)));
        }
        BinaryOperator<LlvmValue> combine =
                type.isInteger() ? integerUpdate(operation) : type.isFloat() ? floatUpdate(operation) : null;
        if (combine == null) {
            throw emitter.error(Unsupported.ATOMIC_UPDATE.refusal("the atomic '" + operation + "' of " + type));
        }
        Block retry = emitter.graph().newBlock();
        Block done = emitter.graph().newBlock();
        Phi expected = retry.newPhi(word.type());
        emitter.block().jumpTo(retry, toWord(load(type, address)));
        emitter.moveTo(retry);
        Node updated = toWord(combine.apply(fromWord(expected, type), operand));
        Node found = emitter.append(Atomic.compareAndSwap(address, expected, updated));
        Node succeeded = folder.compare(Predicate.EQ, found, expected);
        retry.terminate(new If(succeeded, done, retry, FIRST_TRY_SUCCEEDS, Branch.Source.ESTIMATED));
        expected.addInput(found);
        emitter.moveTo(done);
        return fromWord(found, type);
    }

    private @Nullable BinaryOperator<LlvmValue> integerUpdate(String operation) {
        return switch (operation) {
            case "and" -> (old, operand) -> integers.binary(Op.AND, old, operand);
            case "or" -> (old, operand) -> integers.binary(Op.OR, old, operand);
            case "xor" -> (old, operand) -> integers.binary(Op.XOR, old, operand);
            case "nand" -> (old, operand) -> integers.binary(Op.XOR, integers.binary(Op.AND, old, operand), -1);
            case "min" -> (old, operand) -> integers.choose(Predicate.SLT, old, operand);
            case "max" -> (old, operand) -> integers.choose(Predicate.SGT, old, operand);
            case "umin" -> (old, operand) -> integers.choose(Predicate.ULT, old, operand);
            case "umax" -> (old, operand) -> integers.choose(Predicate.UGT, old, operand);
            default -> null;
        };
    }

    private @Nullable BinaryOperator<LlvmValue> floatUpdate(String operation) {
        return switch (operation) {
            case "fadd" -> (old, operand) -> floats.binary(Op.FADD, old, operand, false);
            case "fsub" -> (old, operand) -> floats.binary(Op.FSUB, old, operand, false);
            case "fmin" -> (old, operand) -> floats.chooseNumber(Predicate.FOLT, old, operand);
            case "fmax" -> (old, operand) -> floats.chooseNumber(Predicate.FOGT, old, operand);
            default -> null;
        };
    }

    /** Returns the integer or pointer type as which a type is accessed. */
    private LlvmType wordFor(LlvmType type) {
        if (!type.isNative() && type != LlvmType.HALF) {
            throw emitter.error(Unsupported.ATOMIC_TYPE.refusal("an atomic access to " + type));
        }
        return type.isFloat() ? LlvmType.integer(type.bits()) : type;
    }

    private Node toWord(LlvmValue value) {
        return conversions.bitcast(value, wordFor(value.type())).node();
    }

    private LlvmValue fromWord(Node word, LlvmType type) {
        return conversions.bitcast(new LlvmValue(wordFor(type), word), type);
    }
}
