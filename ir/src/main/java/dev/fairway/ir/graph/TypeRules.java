package dev.fairway.ir.graph;

import static dev.fairway.ir.Type.BOOL;
import static dev.fairway.ir.Type.F32;
import static dev.fairway.ir.Type.F64;
import static dev.fairway.ir.Type.I32;
import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.I8;
import static dev.fairway.ir.Type.PTR;

import dev.fairway.ir.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Which operand types each operation takes. The builder, the readers and the verifier all ask here. */
public final class TypeRules {
    private TypeRules() {}

    /** Returns what is wrong with the operands of a node in a function, for a user to read; null if nothing is. */
    public static @Nullable String problem(Node node, Prototype function) {
        if (node instanceof CallResult) {
            return null;
        }
        for (int i = 0; i < node.inputCount(); i++) {
            if (!node.input(i).hasValue()) {
                return node.op().mnemonic() + " uses " + node.input(i) + ", which has no value";
            }
        }
        if (node instanceof VectorNode vector) {
            String misuse = UsageRules.problem(node, function);
            return misuse != null ? misuse : VectorTypes.problem(vector);
        }
        if (node.is(Op.VA_START) && !function.variadic()) {
            return "va_start needs a variadic function";
        }
        if (node instanceof FloatingNode floating
                && floating.noOverflow()
                && !node.op().canPromiseNoOverflow()
                && !node.op().canReassociate()) {
            return node.op().mnemonic() + " cannot promise not to overflow";
        }
        return accepts(node, function) ? UsageRules.problem(node, function) : describe(node, function);
    }

    private static boolean accepts(Node node, Prototype function) {
        Type first = node.inputCount() > 0 ? node.input(0).type() : BOOL;
        return switch (node.op()) {
            case VECTOR_CONSTANT -> node.type().isVector();
            case MASKED_LOAD -> isMask(node.type()) && takes(node, PTR, node.type());
            case MASKED_STORE ->
                node.inputCount() == 3
                        && isMask(node.input(1).type())
                        && takes(node, PTR, node.input(1).type(), node.input(1).type());
            case VECTOR, CONSTANT, SYMBOL, SLOT, PARAMETER, RESULT, MERGE, JUMP, ROOT_GET, ROOT_TAG, UNREACHABLE ->
                true;
            case ROOT -> node.type() == I64 || node.type() == PTR;
            case ROOT_SET -> takes(node, first, first, I64);
            case TRAP -> takes(node) || takes(node, I64);
            case RETHROW -> takes(node, PTR, I64);
            case ADD_OVERFLOWS, SUB_OVERFLOWS, MUL_OVERFLOWS -> isWord(first) && allHave(node, first);
            case PHI, FREEZE -> allHave(node, node.type());
            case ADD, SUB, MUL, SHL, LSHR, ASHR, ROTL, SDIV, UDIV, SREM, UREM, CLZ, CTZ, POPCOUNT, BSWAP ->
                first.isInteger() && allHave(node, node.type());
            case SMUL_HIGH, UMUL_HIGH -> isWord(first) && allHave(node, node.type());
            case AND, OR, XOR, EXPECT -> isBits(first) && allHave(node, node.type());
            case OFFSET -> takes(node, PTR, I64);
            case FADD, FSUB, FMUL, FDIV, COPYSIGN, FMIN, FMAX, FMA, FNEG, FABS, SQRT, FLOOR, CEIL, TRUNCATE, NEAREST ->
                first.isFloat() && allHave(node, node.type());
            case SEXT, ZEXT, TRUNC, BITCAST, SINT_TO_FLOAT, UINT_TO_FLOAT, FLOAT_TO_SINT, FLOAT_TO_UINT, FLOAT_RESIZE ->
                converts(node.op(), first, node.type());
            case COMPARE -> allHave(node, first) && compares(((Compare) node).predicate(), first);
            case SELECT -> takes(node, BOOL, node.type(), node.type());
            case LOAD, STORE -> first == PTR && canAccess((MemoryAccess) node);
            case COPY, MOVE -> takes(node, PTR, PTR, I64);
            case FILL -> takes(node, PTR, I8, I64);
            case ATOMIC_ADD -> node.type().isInteger() && takes(node, PTR, node.type());
            case ATOMIC_SWAP -> isIntegerOrPointer(node.type()) && takes(node, PTR, node.type());
            case COMPARE_AND_SWAP -> isIntegerOrPointer(node.type()) && takes(node, PTR, node.type(), node.type());
            case CALL, TAIL_CALL, RETURN -> operandTypes(node).equals(declaredTypes(node, function));
            case IS_CONSTANT -> node.inputCount() == 1;
            case PROFILE -> isIntegerOrPointer(first) && takes(node, first, I32);
            case REFERENCES -> takes(node, PTR, I64, I64) || takes(node, PTR, I64, I64, I64);
            case SAVE_STATE -> first == PTR;
            case FENCE, BARRIER, STACK_SAVE, FRAME_ADDRESS, ACTIVE_ROOTS, THREAD_POINTER -> takes(node);
            case PREFETCH, VA_START, STACK_RESTORE, THREAD_ADDRESS, SAVE_FLOAT_CONTROL, RESUME, HOLDS, IS_ARMED ->
                takes(node, PTR);
            case FRAME_GUARD -> takes(node, I64, PTR);
            case STACK_ALLOCATE -> takes(node, I64);
            case IF -> first == BOOL;
            case SWITCH -> first.isInteger();
        };
    }

    private static boolean canAccess(MemoryAccess access) {
        Type type = access.accessType();
        boolean maySpeculate = type.isVector() && access instanceof Load;
        return type != BOOL
                && (maySpeculate || access.mode() != MemoryAccess.Mode.SPECULATIVE)
                && !(type.isVector() && access.mode() == MemoryAccess.Mode.ATOMIC)
                && !(type.bits() == Lanes.WIDE && access.isTrapping());
    }

    private static boolean isMask(Type type) {
        return type.isVector() && type.lane().isInteger();
    }

    private static boolean converts(Op op, Type from, Type to) {
        return switch (op) {
            case SEXT, ZEXT -> isBits(from) && isBits(to) && from.bits() < to.bits();
            case TRUNC -> isBits(from) && isBits(to) && from.bits() > to.bits();
            case BITCAST -> reinterprets(from, to) || reinterprets(to, from);
            case SINT_TO_FLOAT, UINT_TO_FLOAT -> isWord(from) && to.isFloat();
            case FLOAT_TO_SINT, FLOAT_TO_UINT -> from.isFloat() && isWord(to);
            default -> from.isFloat() && to.isFloat() && from != to;
        };
    }

    private static boolean reinterprets(Type integer, Type other) {
        return (integer == I32 && other == F32) || (integer == I64 && (other == F64 || other == PTR));
    }

    private static boolean compares(Predicate predicate, Type type) {
        return !type.isVector() && predicate.isFloat() == type.isFloat() && (type != BOOL || predicate.isEquality());
    }

    private static boolean isWord(Type type) {
        return type == I32 || type == I64;
    }

    private static boolean isBits(Type type) {
        return type.isInteger() || type == BOOL;
    }

    private static boolean isIntegerOrPointer(Type type) {
        return type.isInteger() || type == PTR;
    }

    private static boolean allHave(Node node, Type type) {
        for (int i = 0; i < node.inputCount(); i++) {
            if (node.input(i).type() != type) {
                return false;
            }
        }
        return true;
    }

    private static boolean takes(Node node, Type... types) {
        boolean matches = node.inputCount() == types.length;
        for (int i = 0; matches && i < types.length; i++) {
            matches = node.input(i).type() == types[i];
        }
        return matches;
    }

    private static List<Type> operandTypes(Node node) {
        List<Type> types = new ArrayList<>();
        for (int i = 0; i < node.inputCount(); i++) {
            types.add(node.input(i).type());
        }
        return types;
    }

    private static List<Type> declaredTypes(Node node, Prototype function) {
        if (!(node instanceof Invocation call)) {
            return function.results();
        }
        List<Type> types = new ArrayList<>(List.of(PTR));
        call.prototype().parameters().forEach(parameter -> types.add(parameter.type()));
        return types;
    }

    private static String describe(Node node, Prototype function) {
        List<Type> given = operandTypes(node);
        if (node instanceof RootSlot) {
            return "a root holds an i64 or a ptr, not " + node.type();
        }
        if (node instanceof Invocation call) {
            return given.get(0) != PTR
                    ? "call needs a ptr to call, not " + given.get(0)
                    : "call takes " + list(call.prototype().signature().parameters()) + ", not "
                            + list(given.subList(1, given.size()));
        }
        if ((node instanceof MemoryAccess || node instanceof Atomic || node instanceof BulkMemory)
                && given.get(0) != PTR) {
            return "the address of a " + node.op().mnemonic() + " must be a ptr, not " + given.get(0);
        }
        if (node instanceof Return) {
            return "the function returns " + list(function.results()) + ", not " + list(given);
        }
        String name = node instanceof Compare compare
                ? compare.predicate().mnemonic()
                : node.op().mnemonic();
        boolean typeIsChosen = node instanceof Convert || node instanceof Phi || node instanceof Load;
        return name + " cannot take " + list(given) + (typeIsChosen ? " and give " + node.type() : "");
    }

    private static String list(List<Type> types) {
        return types.stream().map(Type::toString).collect(Collectors.joining(", ", "(", ")"));
    }
}
