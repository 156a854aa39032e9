package dev.fairway.ir.text;

import dev.fairway.ir.Convention;
import dev.fairway.ir.TrapReason;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.AliasClass;
import dev.fairway.ir.graph.Atomic;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.BulkMemory;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.CallResult;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Division;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Expect;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Invocation;
import dev.fairway.ir.graph.Jump;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.RootSlot;
import dev.fairway.ir.graph.SaveState;
import dev.fairway.ir.graph.Select;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.graph.Switch;
import dev.fairway.ir.graph.SymbolAddress;
import dev.fairway.ir.graph.TailCall;
import dev.fairway.ir.graph.Trap;
import dev.fairway.ir.graph.TrapSite;
import dev.fairway.ir.graph.VectorConstant;
import dev.fairway.ir.graph.VectorNode;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Unit;
import java.util.List;
import java.util.StringJoiner;

/** Spells one node. A constant is given its type only where the reader could not tell it. */
final class InstructionPrinter {
    private final Unit unit;
    private final String function;
    private final UniqueNames<Node> values;
    private final UniqueNames<Block> labels;
    private final UniqueNames<AliasClass> regions;

    InstructionPrinter(
            Unit unit,
            String function,
            UniqueNames<Node> values,
            UniqueNames<Block> labels,
            UniqueNames<AliasClass> regions) {
        this.function = function;
        this.unit = unit;
        this.values = values;
        this.labels = labels;
        this.regions = regions;
    }

    String print(Node node) {
        String mnemonic = node instanceof Compare compare
                ? compare.predicate().mnemonic()
                : node instanceof VectorNode vector
                        ? vector.kind().mnemonic()
                        : node.op().mnemonic();
        String operands = operands(node);
        return definitions(node)
                + mnemonic
                + (operands.isEmpty() ? "" : " " + operands)
                + (node instanceof FloatingNode floating && floating.noOverflow()
                        ? " " + Spelling.promiseOf(node.op())
                        : "");
    }

    private String definitions(Node node) {
        if (node instanceof Call call && call.next() instanceof CallResult) {
            StringJoiner names = new StringJoiner(", ", "", " = ");
            for (int i = 0; i < call.resultCount(); i++) {
                CallResult result = call.result(i);
                names.add(result == null ? "_" : value(result));
            }
            return names.toString();
        }
        return node.hasValue() ? value(node) + " = " : "";
    }

    private String operands(Node node) {
        return switch (node.op().shape()) {
            case LEAF ->
                node instanceof RootSlot root
                        ? root(root)
                        : node instanceof StackSlot slot ? slot(slot) : VectorSyntax.spell((VectorConstant) node);
            case VECTOR -> VectorSyntax.spell((VectorNode) node, inputs(node));
            case BINARY -> node.is(Op.OFFSET) ? inputs(node) : pair(node.input(0), node.input(1));
            case COMPARE, OVERFLOW_TEST -> pair(node.input(0), node.input(1));
            case DIVISION -> division((Division) node);
            case UNARY -> typed(node.input(0));
            case FUSED_MULTIPLY_ADD -> pair(node.input(0), node.input(1)) + ", " + value(node.input(2));
            case CONVERT -> typed(node.input(0)) + " to " + node.type();
            case SELECT -> select((Select) node);
            case EXPECT -> expect((Expect) node);
            case LOAD -> node.type() + " " + inputs(node) + access((Load) node);
            case STORE -> store((Store) node);
            case ATOMIC -> atomic((Atomic) node);
            case BULK_MEMORY -> inputs(node) + (((BulkMemory) node).isInline() ? " inline" : "");
            case INTRINSIC -> intrinsic(node);
            case SAVE_STATE -> state((SaveState) node);
            case MACHINE, ROOT_ACCESS -> inputs(node);
            case CALL -> call((Call) node);
            case CONTROL -> terminator(node);
            case PARAMETER, PHI, RESULT -> throw new IllegalArgumentException(node + " has no line of its own");
        };
    }

    /** Spells a value in a place that tells its type. */
    String value(Node node) {
        if (node instanceof Constant constant) {
            return Literal.spell(constant.type(), constant.value());
        }
        return node instanceof SymbolAddress address ? Spelling.symbol(address.symbol()) : "%" + values.of(node);
    }

    private String typed(Node node) {
        return isBareNumber(node) ? node.type() + " " + value(node) : value(node);
    }

    private static boolean isBareNumber(Node node) {
        return node instanceof Constant constant
                && constant.type() != Type.BOOL
                && !(constant.type() == Type.PTR && constant.isZero());
    }

    private String pair(Node left, Node right) {
        return (isBareNumber(right) ? typed(left) : value(left)) + ", " + value(right);
    }

    private String inputs(Node node) {
        StringJoiner inputs = new StringJoiner(", ");
        for (int i = 0; i < node.inputCount(); i++) {
            inputs.add(value(node.input(i)));
        }
        return inputs.toString();
    }

    private String intrinsic(Node node) {
        return switch (node.op()) {
            case FREEZE, IS_CONSTANT -> typed(node.input(0));
            case PROFILE -> typed(node.input(0)) + ", " + value(node.input(1));
            default -> inputs(node);
        };
    }

    private String state(SaveState state) {
        StringBuilder text = new StringBuilder(value(state.buffer()));
        for (int i = 0; i < state.size(); i++) {
            text.append(", ").append(state.offset(i)).append(": ").append(typed(state.value(i)));
        }
        return text.toString();
    }

    private static String slot(StackSlot slot) {
        return slot.size()
                + (slot.alignment() == DataParser.DEFAULT_ALIGNMENT ? "" : " align " + slot.alignment())
                + (slot.overlay() == 0 ? "" : " overlay " + slot.overlay());
    }

    private static String root(RootSlot root) {
        return root.type() + (root.firstReferenceTag() == 0 ? "" : " references_from " + root.firstReferenceTag());
    }

    private String division(Division division) {
        TrapSite site = division.site();
        return pair(division.dividend(), division.divisor())
                + (site == null ? " unchecked" : SiteSyntax.spell(site, division, function));
    }

    private String trap(Trap trap) {
        Node value = trap.value();
        return ((trap.reason() == TrapReason.EXPLICIT ? "" : Spelling.keyword(trap.reason()))
                        + (value == null ? "" : " with " + value(value))
                        + SiteSyntax.spell(trap.site(), trap, function))
                .stripLeading();
    }

    private String select(Select select) {
        return value(select.condition()) + ", " + pair(select.trueValue(), select.falseValue());
    }

    private String expect(Expect hint) {
        return typed(hint.value()) + ", " + Literal.spell(hint.type(), hint.expected())
                + (hint.probability() == Expect.LIKELY ? "" : " probability " + Literal.spell(hint.probability()));
    }

    private String store(Store store) {
        return value(store.address()) + ", " + typed(store.value()) + access(store);
    }

    private String access(MemoryAccess access) {
        return (access.isPlain() ? "" : " " + Spelling.keyword(access.mode()))
                + (access instanceof Load load && load.isStable() ? " stable" : "")
                + (access.region() == AliasClass.ANY ? "" : " in !" + regions.of(access.region()));
    }

    private String atomic(Atomic atomic) {
        return value(atomic.address()) + ", "
                + (atomic.is(Op.COMPARE_AND_SWAP) ? pair(atomic.expected(), atomic.value()) : typed(atomic.value()));
    }

    private String call(Invocation call) {
        Prototype prototype = call.prototype();
        String callee = call.callee();
        boolean inferred = callee != null
                && unit.definition(callee) instanceof FunctionDefinition defined
                && defined.prototype().equals(prototype);
        StringJoiner arguments = new StringJoiner(", ", value(call.target()) + "(", ")");
        for (int i = 0; i < call.argumentCount(); i++) {
            Node argument = call.argument(i);
            arguments.add((inferred ? value(argument) : typed(argument))
                    + Spelling.passing(prototype.parameters().get(i)));
        }
        String ending = Spelling.traits(call.traits()) + SiteSyntax.spell(call, function);
        if (inferred) {
            return arguments + ending;
        }
        return (prototype.convention() == Convention.C ? "c " : "")
                + (prototype.variadic() ? "variadic " : "")
                + arguments
                + (call instanceof TailCall ? "" : Spelling.results(prototype.results()))
                + ending;
    }

    private String terminator(Node node) {
        if (node instanceof Jump jump) {
            return target(jump.edge());
        }
        if (node instanceof If branch) {
            List<String> weights = Weights.spell(branch);
            return value(branch.condition()) + ", " + target(branch.trueEdge()) + ", " + target(branch.falseEdge())
                    + (weights.isEmpty() ? "" : " [" + String.join(", ", weights) + "]" + source(branch))
                    + predictability(branch);
        }
        if (node instanceof Switch choice) {
            return cases(choice);
        }
        if (node instanceof Trap trap) {
            return trap(trap);
        }
        return node instanceof TailCall call ? call(call) : inputs(node);
    }

    private String cases(Switch choice) {
        List<String> weights = Weights.spell(choice);
        StringBuilder text = new StringBuilder(typed(choice.value())).append(" {\n");
        for (int i = 1; i <= choice.edgeCount(); i++) {
            int edge = i % choice.edgeCount();
            text.append("    ")
                    .append(edge == 0 ? "default" : Long.toString(choice.key(edge - 1)))
                    .append(": ")
                    .append(target(choice.edge(edge)))
                    .append(weights.isEmpty() ? "" : " [" + weights.get(edge) + "]")
                    .append('\n');
        }
        return text + "}" + (weights.isEmpty() ? "" : source(choice)) + predictability(choice);
    }

    private static String predictability(Branch branch) {
        If.Period period = branch instanceof If test ? test.period() : null;
        String text = period == null ? "" : " period " + period.length() + ", " + Literal.spell(period.share());
        double rate = branch.mispredictionRate();
        if (Double.isNaN(rate)) {
            return text;
        }
        return text + (rate == Branch.UNPREDICTABLE ? " unpredictable" : " mispredicted " + Literal.spell(rate));
    }

    private static String source(Branch branch) {
        return branch.source() == Branch.Source.HINTED ? "" : " " + Spelling.keyword(branch.source());
    }

    private String target(Edge edge) {
        StringJoiner arguments = new StringJoiner(", ", "(", ")").setEmptyValue("");
        for (Node argument : edge.phiInputs()) {
            arguments.add(value(argument));
        }
        boolean isExit = edge.from().terminator() instanceof If test && test.guardExit() == edge;
        return labels.of(edge.to()) + arguments + (isExit ? " guard" : "");
    }
}
