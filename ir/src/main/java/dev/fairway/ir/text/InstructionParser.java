package dev.fairway.ir.text;

import dev.fairway.ir.SourceException;
import dev.fairway.ir.TrapReason;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Atomic;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.BulkMemory;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Convert;
import dev.fairway.ir.graph.Division;
import dev.fairway.ir.graph.Expect;
import dev.fairway.ir.graph.FusedMultiplyAdd;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.NodeSourcePosition;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.OverflowTest;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.RootAccess;
import dev.fairway.ir.graph.RootSlot;
import dev.fairway.ir.graph.SaveState;
import dev.fairway.ir.graph.Select;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.graph.Unary;
import dev.fairway.ir.graph.VectorOp;
import dev.fairway.ir.support.IntList;
import dev.fairway.ir.text.FirToken.Kind;
import dev.fairway.ir.text.Syntax.Instruction;
import dev.fairway.ir.text.Syntax.Operand;
import dev.fairway.ir.text.Syntax.Recipe;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads an instruction after its mnemonic. Each method gives one form's grammar, and how its constants get types. */
final class InstructionParser {
    /** Inlining adds these numbers up, and they must not wrap around. */
    private static final int MAX_OVERLAY = 1 << 16;

    private final FirTokens tokens;
    private final OperandParser operands;

    private InstructionParser(FirTokens tokens) {
        this.tokens = tokens;
        this.operands = new OperandParser(tokens);
    }

    static Instruction parse(FirTokens tokens, FirToken mnemonic, List<FirToken> results) {
        InstructionParser parser = new InstructionParser(tokens);
        return new Instruction(mnemonic, results, parser.operands.uses(), parser.recipe(mnemonic));
    }

    private Recipe recipe(FirToken mnemonic) {
        Predicate predicate = Spelling.PREDICATES.get(mnemonic.text());
        if (predicate != null) {
            return compare(predicate);
        }
        VectorOp kind = VectorSyntax.OPERATIONS.get(mnemonic.text());
        if (kind != null) {
            return VectorSyntax.parse(kind, tokens, operands);
        }
        Op op = Spelling.OPERATIONS.get(mnemonic.text());
        if (op == null || op == Op.SYMBOL || op == Op.MERGE) {
            throw unknown(mnemonic);
        }
        return switch (op.shape()) {
            case LEAF ->
                op == Op.SLOT
                        ? slot()
                        : op == Op.ROOT ? root() : op == Op.CONSTANT ? constant() : VectorSyntax.parseConstant(tokens);
            case OVERFLOW_TEST -> overflowTest(op);
            case ROOT_ACCESS -> rootAccess(op);
            case BINARY -> binary(op);
            case UNARY -> unary(op);
            case FUSED_MULTIPLY_ADD -> fusedMultiplyAdd();
            case CONVERT -> convert(op);
            case SELECT -> select();
            case EXPECT -> expect();
            case DIVISION -> division(op);
            case LOAD -> load();
            case STORE -> store();
            case BULK_MEMORY -> bulkMemory(op);
            case ATOMIC -> op == Op.COMPARE_AND_SWAP ? compareAndSwap() : atomicUpdate(op);
            case INTRINSIC -> intrinsic(op);
            case SAVE_STATE -> saveState();
            case CALL -> new CallSyntax(tokens, operands, false);
            case CONTROL -> new TerminatorParser(tokens, operands, mnemonic).parse(op);
            case PHI -> throw tokens.error(mnemonic, "a phi is written as a block's parameter: 'loop(%i: i32):'");
            case PARAMETER, COMPARE, RESULT, VECTOR, MACHINE -> throw unknown(mnemonic);
        };
    }

    private SourceException unknown(FirToken mnemonic) {
        return tokens.error(mnemonic, "unknown operation " + mnemonic);
    }

    private Recipe slot() {
        int size = (int) tokens.count("a size", Integer.MAX_VALUE);
        int alignment = tokens.accept("align") ? tokens.alignment() : DataParser.DEFAULT_ALIGNMENT;
        int overlay = tokens.accept("overlay") ? (int) tokens.count("a number", MAX_OVERLAY) : 0;
        return scope -> {
            StackSlot slot = scope.graph().newSlot(size, alignment);
            slot.setOverlay(overlay);
            return slot;
        };
    }

    private Recipe root() {
        Type type = tokens.type();
        long firstTag = tokens.accept("references_from") ? Literal.parse(tokens).bits(Type.I64, tokens.source()) : 0;
        return scope -> scope.graph().add(new RootSlot(type, firstTag));
    }

    private Recipe rootAccess(Op op) {
        Operand root = operands.next();
        if (op != Op.ROOT_SET) {
            return scope -> op == Op.ROOT_GET ? RootAccess.get(scope.node(root)) : RootAccess.getTag(scope.node(root));
        }
        Operand word = operands.afterComma();
        Operand tag = tokens.acceptComma() ? operands.next() : null;
        return scope -> RootAccess.set(
                scope.node(root),
                scope.like(word, root),
                tag == null ? scope.graph().constant(Type.I64, 0) : scope.node(tag, Type.I64));
    }

    private Recipe overflowTest(Op op) {
        Operand left = operands.next();
        Operand right = operands.afterComma();
        return scope -> new OverflowTest(op, scope.like(left, right), scope.like(right, left));
    }

    private Recipe constant() {
        if (tokens.at(Kind.VALUE)) {
            throw tokens.expected("a constant");
        }
        Operand value = operands.next();
        if (value.literal() == null) {
            throw tokens.error(value.token(), "expected a constant, not " + value.token());
        }
        return scope -> scope.node(value);
    }

    private Recipe binary(Op op) {
        Operand left = operands.next();
        Operand right = operands.afterComma();
        boolean noOverflow = tokens.accept(Spelling.promiseOf(op));
        if (op == Op.OFFSET) {
            return scope -> new Binary(op, scope.node(left, Type.PTR), scope.node(right, Type.I64), noOverflow);
        }
        return scope -> new Binary(op, scope.like(left, right), scope.like(right, left), noOverflow);
    }

    private Recipe compare(Predicate predicate) {
        Operand left = operands.next();
        Operand right = operands.afterComma();
        return scope -> new Compare(predicate, scope.like(left, right), scope.like(right, left));
    }

    private Recipe division(Op op) {
        Operand left = operands.next();
        Operand right = operands.afterComma();
        SiteSyntax site = tokens.accept("unchecked") ? null : SiteSyntax.parse(tokens);
        return scope -> {
            Division division = new Division(
                    op,
                    scope.like(left, right),
                    scope.like(right, left),
                    site == null ? null : site.resolve(TrapReason.DIVISION_BY_ZERO, scope));
            return site == null ? division : site.mark(division, scope);
        };
    }

    private Recipe unary(Op op) {
        Operand value = operands.next();
        return scope -> new Unary(op, scope.node(value));
    }

    private Recipe fusedMultiplyAdd() {
        Operand left = operands.next();
        Operand right = operands.afterComma();
        Operand addend = operands.afterComma();
        Operand model = tellsType(left) ? left : tellsType(right) ? right : addend;
        return scope ->
                new FusedMultiplyAdd(scope.like(left, model), scope.like(right, model), scope.like(addend, model));
    }

    private static boolean tellsType(Operand operand) {
        return operand.literal() == null || operand.type() != null;
    }

    private Recipe convert(Op op) {
        Operand value = operands.next();
        tokens.expect("to");
        Type type = tokens.type();
        boolean noOverflow = tokens.accept("no_overflow");
        return scope -> new Convert(op, type, scope.node(value), noOverflow);
    }

    private Recipe select() {
        Operand condition = operands.next();
        Operand ifTrue = operands.afterComma();
        Operand ifFalse = operands.afterComma();
        return scope ->
                new Select(scope.node(condition, Type.BOOL), scope.like(ifTrue, ifFalse), scope.like(ifFalse, ifTrue));
    }

    private Recipe expect() {
        Operand value = operands.next();
        tokens.expectComma();
        Literal expected = Literal.parse(tokens);
        double probability = tokens.accept("probability")
                ? Double.longBitsToDouble(Literal.parse(tokens).bits(Type.F64, tokens.source()))
                : Expect.LIKELY;
        return scope -> {
            Node node = scope.node(value);
            return new Expect(node, expected.bits(node.type(), tokens.source()), probability);
        };
    }

    private Recipe load() {
        Type type = tokens.type();
        Operand address = operands.next();
        MemoryAccess.Mode mode = mode();
        boolean isStable = tokens.accept("stable");
        FirToken region = region();
        return scope -> {
            Load load = named(new Load(type, scope.node(address, Type.PTR), scope.region(region), mode), scope);
            return isStable ? load.markStable() : load;
        };
    }

    private Recipe saveState() {
        Operand buffer = operands.next();
        IntList offsets = new IntList();
        List<Operand> values = new ArrayList<>();
        while (tokens.acceptComma()) {
            offsets.add((int) tokens.count("an offset", Integer.MAX_VALUE));
            tokens.expect(":");
            values.add(operands.next());
        }
        return scope -> new SaveState(
                scope.node(buffer, Type.PTR),
                offsets.toArray(),
                values.stream().map(scope::node).toArray(Node[]::new));
    }

    private Recipe store() {
        Operand address = operands.next();
        Operand value = operands.afterComma();
        MemoryAccess.Mode mode = mode();
        FirToken region = region();
        return scope ->
                named(new Store(scope.node(address, Type.PTR), scope.node(value), scope.region(region), mode), scope);
    }

    /** The stack trace of a trap must have the function of its access. */
    private static <A extends MemoryAccess> A named(A access, FirScope scope) {
        if (access.isTrapping()) {
            access.setOrigin(NodeSourcePosition.of(scope.function(), null));
        }
        return access;
    }

    private MemoryAccess.Mode mode() {
        return tokens.acceptOr(Spelling.MODES, MemoryAccess.Mode.PLAIN);
    }

    private @Nullable FirToken region() {
        return tokens.accept("in") ? tokens.expect(Kind.REGION, "a !region") : null;
    }

    private Recipe bulkMemory(Op op) {
        Operand destination = operands.next();
        Operand source = operands.afterComma();
        Operand length = operands.afterComma();
        boolean isInline = op != Op.MOVE && tokens.accept("inline");
        return scope -> new BulkMemory(
                op,
                scope.node(destination, Type.PTR),
                scope.node(source, op == Op.FILL ? Type.I8 : Type.PTR),
                scope.node(length, Type.I64),
                isInline);
    }

    private Recipe atomicUpdate(Op op) {
        Operand address = operands.next();
        Operand value = operands.afterComma();
        return scope -> Atomic.update(op, scope.node(address, Type.PTR), scope.node(value));
    }

    private Recipe compareAndSwap() {
        Operand address = operands.next();
        Operand expected = operands.afterComma();
        Operand value = operands.afterComma();
        return scope -> Atomic.compareAndSwap(
                scope.node(address, Type.PTR), scope.like(expected, value), scope.like(value, expected));
    }

    private Recipe intrinsic(Op op) {
        if (op == Op.FENCE
                || op == Op.BARRIER
                || op == Op.STACK_SAVE
                || op == Op.FRAME_ADDRESS
                || op == Op.ACTIVE_ROOTS) {
            return scope -> new Intrinsic(op);
        }
        Operand operand = operands.next();
        if (op == Op.MASKED_LOAD || op == Op.MASKED_STORE) {
            Operand mask = operands.afterComma();
            Operand value = op == Op.MASKED_STORE ? operands.afterComma() : null;
            return scope -> value == null
                    ? new Intrinsic(op, scope.node(operand, Type.PTR), scope.node(mask))
                    : new Intrinsic(op, scope.node(operand, Type.PTR), scope.node(mask), scope.node(value));
        }
        if (op == Op.PROFILE) {
            Operand cases = operands.afterComma();
            return scope -> new Intrinsic(op, scope.node(operand), scope.node(cases, Type.I32));
        }
        if (op == Op.REFERENCES) {
            List<Operand> all = new ArrayList<>(List.of(operand));
            while (tokens.acceptComma()) {
                all.add(operands.next());
            }
            return scope -> new Intrinsic(
                    op,
                    all.stream()
                            .map(each -> scope.node(each, each == operand ? Type.PTR : Type.I64))
                            .toArray(Node[]::new));
        }
        if (op == Op.FREEZE || op == Op.IS_CONSTANT) {
            return scope -> new Intrinsic(op, scope.node(operand));
        }
        return scope -> new Intrinsic(op, scope.node(operand, op == Op.STACK_ALLOCATE ? Type.I64 : Type.PTR));
    }
}
