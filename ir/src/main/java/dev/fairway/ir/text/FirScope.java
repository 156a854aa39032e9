package dev.fairway.ir.text;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.SourceException;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.AliasClass;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.RootSlot;
import dev.fairway.ir.support.SourceText;
import dev.fairway.ir.text.FirToken.Kind;
import dev.fairway.ir.text.Syntax.Operand;
import dev.fairway.ir.text.Syntax.Target;
import java.util.Map;
import org.graalvm.collections.EconomicMap;
import org.graalvm.collections.Equivalence;
import org.jspecify.annotations.Nullable;

/** What the names in one function stand for. Recipes turn their operands into nodes here. */
final class FirScope {
    /** A named value, and where it is defined. Its node is there once its instruction has been described. */
    static final class Binding {
        final Block block;

        /** The number of the instruction, counted through the function; -1 for a parameter. */
        final int instruction;

        @Nullable
        Node node;

        Binding(Block block, int instruction) {
            this.block = block;
            this.instruction = instruction;
        }
    }

    private final String function;
    private final Graph graph;
    private final SourceText source;
    private final Map<String, Prototype> prototypes;
    private final Map<String, AliasClass> regions;
    private final EconomicMap<String, Binding> values = EconomicMap.create();
    private final EconomicMap<String, Block> labels = EconomicMap.create();
    private final EconomicMap<Edge, Node[]> arguments = EconomicMap.create(Equivalence.IDENTITY);

    FirScope(
            String function,
            Graph graph,
            SourceText source,
            Map<String, Prototype> prototypes,
            Map<String, AliasClass> regions) {
        this.function = function;
        this.graph = graph;
        this.source = source;
        this.prototypes = prototypes;
        this.regions = regions;
    }

    String function() {
        return function;
    }

    Graph graph() {
        return graph;
    }

    Binding declare(FirToken name, Block block, int instruction) {
        Binding binding = new Binding(block, instruction);
        if (values.put(name.text(), binding) != null) {
            throw error(name, name + " is defined twice");
        }
        return binding;
    }

    void label(FirToken label, Block block) {
        if (labels.put(label.text(), block) != null) {
            throw error(label, "the label " + label + " is defined twice");
        }
        block.setName(label.text());
    }

    Binding binding(FirToken name) {
        Binding binding = values.get(name.text());
        if (binding == null) {
            throw error(name, name + " is not defined");
        }
        return binding;
    }

    /** Returns the prototype of a function that the file defines; null for any other name. */
    @Nullable
    Prototype prototype(String name) {
        return prototypes.get(name);
    }

    AliasClass region(@Nullable FirToken name) {
        if (name == null) {
            return AliasClass.ANY;
        }
        AliasClass region = regions.get(name.text());
        if (region == null) {
            throw error(name, "region " + name + " is not declared");
        }
        return region;
    }

    /** Returns an operand whose place says nothing about its type. */
    Node node(Operand operand) {
        return node(operand, null);
    }

    /** Returns an operand that, if it is a bare number, takes the type of another. */
    Node like(Operand operand, Operand other) {
        return node(operand, typeOf(other));
    }

    /** Returns an operand that, if it is a bare number, takes the suggested type. */
    Node node(Operand operand, @Nullable Type suggested) {
        FirToken token = operand.token();
        Literal literal = operand.literal();
        if (literal != null) {
            Type own = typeOf(operand);
            Type type = own == null ? suggested : own;
            if (type == null) {
                throw error(token, "nothing here tells the type of this constant; write it first, as in 'i32 1'");
            }
            return graph.constant(type, literal.bits(type, source));
        }
        Node node = token.kind() == Kind.SYMBOL ? graph.symbol(token.text()) : requireNonNull(binding(token).node);
        if (operand.type() != null && operand.type() != node.type()) {
            throw error(token, token + " has type " + node.type() + ", not " + operand.type());
        }
        return node;
    }

    private @Nullable Type typeOf(Operand operand) {
        Literal literal = operand.literal();
        if (literal == null) {
            return node(operand).type();
        }
        return operand.type() != null ? operand.type() : literal.evidentType();
    }

    /** Describes an edge, and keeps its arguments for {@link #passArguments}. */
    Edge edge(Target target, double probability) {
        FirToken label = target.label();
        Block block = labels.get(label.text());
        if (block == null) {
            throw error(label, "there is no block " + label);
        }
        if (block == graph.start()) {
            throw error(label, "control cannot go back to the first block");
        }
        Node[] nodes = new Node[target.arguments().size()];
        if (nodes.length != block.phiCount()) {
            throw error(label, miscount("block " + label + " takes", block.phiCount(), nodes.length));
        }
        for (int i = 0; i < nodes.length; i++) {
            Operand argument = target.arguments().get(i);
            Type type = block.phi(i).type();
            nodes[i] = node(argument, type);
            if (nodes[i] instanceof RootSlot) {
                throw error(argument.token(), argument.token() + " is no value; read it with root_get");
            }
            if (nodes[i].type() != type) {
                throw error(argument.token(), "block " + label + " takes " + type + " here, not " + nodes[i].type());
            }
        }
        Edge edge = new Edge(block, probability);
        arguments.put(edge, nodes);
        return edge;
    }

    /** Gives the arguments of an edge that has just been connected to the phis at its end. */
    void passArguments(Edge edge) {
        Node[] nodes = requireNonNull(arguments.get(edge));
        for (int i = 0; i < nodes.length; i++) {
            edge.to().phi(i).addInput(nodes[i]);
        }
    }

    static String miscount(String subject, int wanted, int given) {
        return subject + " " + wanted + (wanted == 1 ? " value" : " values") + ", not " + given;
    }

    SourceException error(FirToken place, String reason) {
        return source.error(place.offset(), reason);
    }
}
