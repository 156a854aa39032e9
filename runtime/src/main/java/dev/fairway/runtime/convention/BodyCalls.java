package dev.fairway.runtime.convention;

import dev.fairway.codegen.object.ObjectCode;
import dev.fairway.codegen.target.Target;
import dev.fairway.ir.Convention;
import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Lanes;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Passing;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.runtime.link.Targets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * How the body of a managed function is called: as a C function that takes the {@link Context} first, and then those
 * arguments that get a register. The caller leaves the others in the context, and the body loads them before it does
 * anything else. As no argument is on the stack, a tail call can be a jump whatever the two signatures are.
 *
 * <p>Structs passed by value stay on the stack, as do vectors that get no register, and arguments beyond {@link
 * ThreadRecord#ARGUMENT_WORDS}.
 */
public final class BodyCalls {
    private final Prototype managed;
    private final Prototype prototype;
    private final BitSet inContext = new BitSet();

    public BodyCalls(Prototype managed) {
        Target target = Targets.host();
        int freeGeneral = target.argumentRegisters(Type.PTR) - 1;
        int freeFloat = target.argumentRegisters(Type.F64);
        int freeWords = ThreadRecord.ARGUMENT_WORDS;
        List<Passing> parameters = new ArrayList<>(List.of(Passing.plain(Type.PTR)));
        for (int i = 0; i < managed.parameters().size(); i++) {
            Passing parameter = managed.parameters().get(i);
            if (parameter.kind() == Passing.Kind.BY_VALUE) {
                parameters.add(parameter);
                continue;
            }
            if (parameter.type().isVector()) {
                freeFloat -= parameter.type().bits() / Lanes.NARROW;
                parameters.add(parameter);
                continue;
            }
            int freeRegisters = parameter.type().isFloat() ? freeFloat-- : freeGeneral--;
            if (freeRegisters <= 0 && freeWords-- > 0) {
                inContext.set(i);
            } else {
                parameters.add(Passing.plain(parameter.type()));
            }
        }
        this.managed = managed;
        this.prototype = new Prototype(parameters, managed.results(), Convention.C, false);
    }

    /** Returns the C prototype of the body. */
    public Prototype prototype() {
        return prototype;
    }

    /** Emits the stores that must come just before a call, and returns the arguments of that call. */
    public Node[] pass(GraphEmitter code, Node context, Node... arguments) {
        List<Node> passed = new ArrayList<>(List.of(context));
        List<Node> stored = new ArrayList<>();
        for (int i = 0; i < arguments.length; i++) {
            (inContext.get(i) ? stored : passed).add(arguments[i]);
        }
        if (!stored.isEmpty()) {
            WordEncoding.store(
                    code,
                    code.values().offset(ThreadRecord.of(code, context), ThreadRecord.ARGUMENTS),
                    stored.toArray(Node[]::new));
        }
        return passed.toArray(Node[]::new);
    }

    /** Emits the start of a body, and returns the values of the managed function's parameters. */
    Node[] receive(GraphEmitter code) {
        Node[] parameters = new Node[managed.parameters().size()];
        int nextParameter = 1;
        int nextWord = ThreadRecord.ARGUMENTS / Long.BYTES;
        Node record = inContext.isEmpty() ? null : ThreadRecord.of(code, code.parameter(0));
        for (int i = 0; i < parameters.length; i++) {
            Type type = managed.parameters().get(i).type();
            parameters[i] = record != null && inContext.get(i)
                    ? WordEncoding.load(code, record, nextWord++, List.of(type))[0]
                    : code.parameter(nextParameter++);
        }
        return parameters;
    }

    /** Leads from the address of a managed function, which is that of its entry, to its companion: the body. */
    static Node bodyBehind(GraphEmitter code, Node entry) {
        Folder values = code.values();
        Node field = values.offset(entry, -ObjectCode.COMPANION_FIELD_BYTES);
        Node distance = code.load(Type.I32, entry, -ObjectCode.COMPANION_FIELD_BYTES);
        return values.binary(Op.OFFSET, field, values.convert(Op.SEXT, Type.I64, distance));
    }
}
