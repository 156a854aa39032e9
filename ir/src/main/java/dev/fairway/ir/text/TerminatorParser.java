package dev.fairway.ir.text;

import dev.fairway.ir.TrapReason;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Jump;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Rethrow;
import dev.fairway.ir.graph.Return;
import dev.fairway.ir.graph.Switch;
import dev.fairway.ir.graph.Trap;
import dev.fairway.ir.graph.Unreachable;
import dev.fairway.ir.text.Syntax.Operand;
import dev.fairway.ir.text.Syntax.Recipe;
import dev.fairway.ir.text.Syntax.Target;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads the instruction that ends a block, after its mnemonic. */
final class TerminatorParser {
    private final FirTokens tokens;
    private final OperandParser operands;
    private final FirToken mnemonic;

    /** A case of a switch. The default has no key. */
    private record Case(
            @Nullable Literal key, Target target, @Nullable Double weight) {}

    TerminatorParser(FirTokens tokens, OperandParser operands, FirToken mnemonic) {
        this.tokens = tokens;
        this.operands = operands;
        this.mnemonic = mnemonic;
    }

    Recipe parse(Op op) {
        return switch (op) {
            case JUMP -> jump();
            case IF -> branch();
            case SWITCH -> choice();
            case RETURN -> results();
            case TAIL_CALL -> new CallSyntax(tokens, operands, true);
            case TRAP -> trap();
            case RETHROW -> rethrow();
            default -> scope -> new Unreachable();
        };
    }

    private Recipe jump() {
        Target target = operands.target();
        return scope -> new Jump(scope.edge(target, 1));
    }

    private Recipe trap() {
        TrapReason reason = tokens.acceptOr(Spelling.TRAP_REASONS, TrapReason.EXPLICIT);
        Operand value = tokens.accept("with") ? operands.next() : null;
        SiteSyntax site = SiteSyntax.parse(tokens);
        return scope -> value == null
                ? site.mark(new Trap(site.resolve(reason, scope)), scope)
                : site.mark(new Trap(site.resolve(reason, scope), scope.node(value, Type.I64)), scope);
    }

    private Recipe rethrow() {
        Operand error = operands.next();
        Operand value = operands.afterComma();
        return scope -> new Rethrow(scope.node(error, Type.PTR), scope.node(value, Type.I64));
    }

    private Recipe results() {
        List<Operand> values = new ArrayList<>();
        if (!tokens.atLineEnd()) {
            do {
                values.add(operands.next());
            } while (tokens.acceptComma());
        }
        return scope -> {
            List<Type> types = scope.graph().prototype().results();
            if (values.size() != types.size()) {
                throw tokens.error(mnemonic, FirScope.miscount("the function returns", types.size(), values.size()));
            }
            Node[] nodes = new Node[values.size()];
            Arrays.setAll(nodes, i -> scope.node(values.get(i), types.get(i)));
            return new Return(nodes);
        };
    }

    private Recipe branch() {
        Operand condition = operands.next();
        tokens.expectComma();
        Target ifTrue = operands.target();
        boolean exitsIfTrue = tokens.accept("guard");
        tokens.expectComma();
        Target ifFalse = operands.target();
        boolean isGuard = exitsIfTrue || tokens.accept("guard");
        double[] weights = new double[2];
        boolean weighted = tokens.accept("[");
        if (weighted) {
            weights[0] = Weights.parse(tokens);
            tokens.expectComma();
            weights[1] = Weights.parse(tokens);
            tokens.expect("]");
        }
        double[] probabilities = probabilities(weights);
        Branch.Source source = source(weighted);
        If.Period period = tokens.accept("period") ? period() : null;
        double rate = mispredictionRate();
        return scope -> {
            If branch = new If(
                    scope.node(condition, Type.BOOL),
                    scope.edge(ifTrue, probabilities[0]),
                    scope.edge(ifFalse, probabilities[1]),
                    source);
            branch.setPeriod(period);
            if (isGuard) {
                branch.markGuard(exitsIfTrue ? branch.trueEdge() : branch.falseEdge());
            }
            return withRate(rate, branch);
        };
    }

    private If.Period period() {
        FirToken start = tokens.peek();
        long length = Literal.parse(tokens).bits(Type.I32, tokens.source());
        if (length < 1) {
            throw tokens.error(start, "a period must be at least 1");
        }
        tokens.expectComma();
        return new If.Period((int) length, fraction("the share of a period"));
    }

    private Recipe choice() {
        Operand value = operands.next();
        List<Case> cases = new ArrayList<>();
        tokens.list("{", "}", () -> cases.add(nextCase()));
        List<Case> defaults = cases.stream().filter(each -> each.key == null).toList();
        if (defaults.size() != 1) {
            throw tokens.error(mnemonic, "a switch needs exactly one default");
        }
        Case fallback = defaults.get(0);
        for (Case each : cases) {
            if ((each.weight == null) != (fallback.weight == null)) {
                throw tokens.error(each.target.label(), "either every case has a weight, the default too, or none has");
            }
        }
        Branch.Source source = source(fallback.weight != null);
        double rate = mispredictionRate();
        return scope -> withRate(rate, describeSwitch(scope, scope.node(value), fallback, cases, source));
    }

    private double mispredictionRate() {
        if (!tokens.accept("mispredicted")) {
            return tokens.accept("unpredictable") ? Branch.UNPREDICTABLE : Double.NaN;
        }
        return fraction("a misprediction rate");
    }

    private double fraction(String what) {
        FirToken start = tokens.peek();
        double rate = Double.longBitsToDouble(Literal.parse(tokens).bits(Type.F64, tokens.source()));
        if (!(rate >= 0 && rate <= 1)) {
            throw tokens.error(start, what + " must lie between 0 and 1");
        }
        return rate;
    }

    private static Branch withRate(double mispredictionRate, Branch branch) {
        branch.setMispredictionRate(mispredictionRate);
        return branch;
    }

    private Case nextCase() {
        Literal key = tokens.accept("default") ? null : Literal.parse(tokens);
        tokens.expect(":");
        Target target = operands.target();
        Double weight = null;
        if (tokens.accept("[")) {
            weight = Weights.parse(tokens);
            tokens.expect("]");
        }
        return new Case(key, target, weight);
    }

    private Switch describeSwitch(FirScope scope, Node value, Case fallback, List<Case> cases, Branch.Source source) {
        if (!value.type().isInteger()) {
            throw tokens.error(mnemonic, "switch needs an integer, not " + value.type());
        }
        Map<Long, Case> byKey = new TreeMap<>();
        for (Case each : cases) {
            if (each.key != null) {
                long key = each.key.bits(value.type(), tokens.source());
                if (byKey.put(key, each) != null) {
                    throw tokens.source().error(each.key.offset(), "case " + key + " is given twice");
                }
            }
        }
        List<Case> ordered = new ArrayList<>(List.of(fallback));
        ordered.addAll(byKey.values());
        double[] probabilities = probabilities(ordered.stream()
                .mapToDouble(each -> each.weight == null ? 0 : each.weight)
                .toArray());
        Edge[] edges = new Edge[ordered.size()];
        Arrays.setAll(edges, i -> scope.edge(ordered.get(i).target, probabilities[i]));
        return new Switch(value, byKey.keySet().stream().mapToLong(key -> key).toArray(), edges, source);
    }

    private double[] probabilities(double[] weights) {
        double[] probabilities = Weights.probabilities(weights);
        if (probabilities == null) {
            throw tokens.error(mnemonic, "'rest' can stand once, beside probabilities that add up to at most 1");
        }
        return probabilities;
    }

    private Branch.Source source(boolean weighted) {
        return tokens.acceptOr(Spelling.SOURCES, weighted ? Branch.Source.HINTED : Branch.Source.ESTIMATED);
    }
}
