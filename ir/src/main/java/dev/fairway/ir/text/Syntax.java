package dev.fairway.ir.text;

import dev.fairway.ir.SourcePosition;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.unit.Linkage;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A function as it is written. Names may be used before they are defined, so nodes are made only afterwards. */
final class Syntax {
    private Syntax() {}

    /** A function. Its first block is the entry. */
    record Function(
            FirToken name,
            Linkage linkage,
            Set<Trait> traits,
            int alignment,
            @Nullable String section,
            long entryCount,
            @Nullable SourcePosition position,
            Prototype prototype,
            List<FirToken> parameters,
            List<Integer> noAliasParameters,
            List<Section> sections) {}

    /** A block. Only the first can do without a label, and only the last instruction is a terminator. */
    record Section(@Nullable FirToken label, List<BlockParameter> parameters, List<Instruction> instructions) {}

    /** A phi. */
    record BlockParameter(FirToken name, Type type) {}

    /**
     * One line of a block.
     *
     * @param results a name, or the word {@code _}, for each value
     * @param uses the named values that must have been made before the recipe can run
     */
    record Instruction(FirToken mnemonic, List<FirToken> results, List<FirToken> uses, Recipe recipe) {}

    /** Describes the node of an instruction. */
    @FunctionalInterface
    interface Recipe {
        Node describe(FirScope scope);
    }

    /** A {@code %value}, a {@code @symbol} or a literal, with the type that was written before it. */
    record Operand(
            FirToken token, @Nullable Type type, @Nullable Literal literal) {}

    /** Where an edge leads, and what it gives to the parameters there. */
    record Target(FirToken label, List<Operand> arguments) {}
}
