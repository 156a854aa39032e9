package dev.fairway.ir.text;

import dev.fairway.ir.Convention;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Passing;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.TailCall;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.support.SourceText;
import dev.fairway.ir.text.FirToken.Kind;
import dev.fairway.ir.text.Syntax.Operand;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * {@code call [c | managed] [variadic] target(arguments) [-> results] traits site}. A call that names no convention and
 * no results, to a function of this file, takes the callee's prototype. Any other call spells its own, except that the
 * results of a {@code tail_call} are those of the function that it ends.
 */
final class CallSyntax implements Syntax.Recipe {
    private final SourceText source;
    private final boolean tail;
    private final @Nullable Convention convention;
    private final boolean variadic;
    private final Operand target;
    private final List<Operand> arguments = new ArrayList<>();
    private final List<PassingSyntax> ways = new ArrayList<>();
    private final List<Type> results;
    private final Set<Trait> traits;
    private final SiteSyntax site;

    CallSyntax(FirTokens tokens, OperandParser operands, boolean tail) {
        this.tail = tail;
        source = tokens.source();
        convention = tokens.accept(Spelling.CONVENTIONS);
        if (tokens.at("variadic") && convention != Convention.C) {
            throw tokens.error(tokens.peek(), "only a c call can be variadic: write 'call c variadic'");
        }
        variadic = tokens.accept("variadic");
        target = operands.next();
        tokens.list("(", ")", () -> {
            arguments.add(operands.next());
            ways.add(PassingSyntax.parse(tokens));
        });
        results = tokens.results();
        traits = tokens.traits();
        site = SiteSyntax.parse(tokens, 0);
    }

    @Override
    public Node describe(FirScope scope) {
        Prototype callee = target.token().kind() == Kind.SYMBOL
                ? scope.prototype(target.token().text())
                : null;
        List<Passing> declared = callee == null ? List.of() : callee.parameters();
        Node[] values = new Node[arguments.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = scope.node(
                    arguments.get(i), i < declared.size() ? declared.get(i).type() : null);
        }
        List<Passing> written = PassingSyntax.resolve(
                ways, Arrays.stream(values).map(Node::type).toList(), source);
        List<Type> given = tail && results.isEmpty() ? scope.graph().prototype().results() : results;
        Prototype prototype = callee != null && convention == null
                ? inferred(callee, written)
                : new Prototype(written, given, convention == null ? Convention.MANAGED : convention, variadic);
        Node address = scope.node(target, Type.PTR);
        return site.mark(
                tail ? new TailCall(prototype, traits, address, values) : new Call(prototype, traits, address, values),
                scope);
    }

    private Prototype inferred(Prototype callee, List<Passing> written) {
        if (!results.isEmpty() && !results.equals(callee.results())) {
            throw source.error(
                    target.token().offset(),
                    target.token() + " is " + callee.signature() + ", but is called for" + Spelling.results(results));
        }
        List<Passing> parameters = new ArrayList<>(callee.parameters());
        for (int i = 0; i < written.size(); i++) {
            Passing passing = written.get(i);
            if (i >= parameters.size() && callee.variadic()) {
                parameters.add(passing);
            } else if (i < parameters.size()
                    && !passing.equals(Passing.plain(passing.type()))
                    && !passing.equals(parameters.get(i))) {
                throw source.error(
                        ways.get(i).token().offset(), target.token() + " does not take this argument in this way");
            }
        }
        return new Prototype(parameters, callee.results(), callee.convention(), callee.variadic());
    }
}
