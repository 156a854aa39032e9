package dev.fairway.tests.differential;

import dev.fairway.ir.Signature;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.unit.Definition;
import java.util.List;
import java.util.function.Supplier;

/** The few things that the functions of a program with an {@link Emphasis} are made of. One serves one function. */
interface Vocabulary {

    /** Where a block may go. Each use of a supplier picks anew, and a way back costs fuel. */
    record Exits(Block next, Supplier<Block> ahead, Supplier<Block> back) {}

    /** Returns the signature of every function. */
    Signature signature();

    /** Returns what the functions may call besides each other. */
    default List<Definition> helpers() {
        return List.of();
    }

    /** Turns the two i64 of the program's entry into a function's arguments. */
    Node[] arguments(Body entry);

    /** Declares the function's variables. It may call the given others, none of which leads back to it. */
    void begin(Body body, Body.Variable fuel, List<RandomProgram.Head> callees);

    void addStatement();

    void terminate(Exits exits);

    Node result();
}
