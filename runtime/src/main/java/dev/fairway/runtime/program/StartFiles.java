package dev.fairway.runtime.program;

import static dev.fairway.ir.Type.I32;
import static dev.fairway.ir.Type.PTR;

import dev.fairway.codegen.object.CompiledFunction;
import dev.fairway.ir.Convention;
import dev.fairway.ir.FairwayException;
import dev.fairway.ir.Signature;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.unit.DataDefinition;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Unit;
import dev.fairway.ir.unit.Unit.Environment;
import dev.fairway.ir.unit.Unit.Hook;
import dev.fairway.runtime.convention.AddedDefinitions;
import dev.fairway.runtime.convention.GraphEmitter;
import dev.fairway.runtime.platform.LibcSymbol;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Adds to a unit, as IR, what a C compiler's start files and the static part of its library add to an executable: code
 * that runs the constructors and {@code main}, and the wrappers that tie {@code atexit} handlers to their program.
 */
public final class StartFiles {
    private static final String HANDLE = LibcSymbol.DSO_HANDLE.symbol();
    private static final Prototype NO_ARGUMENTS = Prototype.ofC(List.of());

    private final Unit unit;
    private final Set<String> imports;
    private final AddedDefinitions additions;
    private @Nullable String handle;

    public StartFiles(Unit unit) {
        this.unit = unit;
        this.imports = unit.imports();
        this.additions = new AddedDefinitions(unit);
        if (imports.contains(HANDLE)) {
            handle = additions.addConstant(HANDLE, new byte[Long.BYTES]);
        }
        addWrapper(LibcSymbol.ATEXIT.symbol(), 1, LibcSymbol.CXA_ATEXIT, 1);
        addWrapper(LibcSymbol.AT_QUICK_EXIT.symbol(), 1, LibcSymbol.CXA_AT_QUICK_EXIT, 0);
        addWrapper(LibcSymbol.PTHREAD_ATFORK.symbol(), 3, LibcSymbol.REGISTER_ATFORK, 0);
    }

    /** A wrapper passes on its pointers, then some nulls, then the program's handle. */
    private void addWrapper(String name, int pointers, LibcSymbol wrapped, int nulls) {
        if (imports.contains(name)) {
            additions.add(GraphEmitter.function(name, Prototype.ofC(Collections.nCopies(pointers, PTR), I32), code -> {
                List<Node> arguments = new ArrayList<>(List.of(code.parametersFrom(0)));
                arguments.addAll(Collections.nCopies(nulls, code.pointer(0)));
                arguments.add(handle(code));
                code.returnValues(code.callFor(I32, code.libc(wrapped), arguments.toArray(Node[]::new)));
            }));
        }
    }

    /** Returns the address by which the C library tells this program's handlers from those of others. */
    private Node handle(GraphEmitter code) {
        if (handle == null) {
            handle = additions.addConstant(additions.freshName(HANDLE), new byte[Long.BYTES]);
        }
        return code.symbol(handle);
    }

    /** Adds a function that starts the program as a library, and returns its name; null if there is nothing to do. */
    @Nullable
    String addLibraryStart() {
        Environment environment = unit.environment();
        if (environment.constructors().isEmpty() && environment.destructors().isEmpty()) {
            return null;
        }
        return add("start", Convention.MANAGED, code -> {
            initialize(code, code.i32(0), code.pointer(0), environment(code));
            code.returnValues();
        });
    }

    /** Adds a function that runs and removes the program's exit handlers; null if it can have none. Call it last. */
    @Nullable
    String addLibraryEnd() {
        if (handle == null) {
            return null;
        }
        return add("end", Convention.C, code -> {
            code.run(code.libc(LibcSymbol.CXA_FINALIZE), handle(code));
            code.returnValues();
        });
    }

    /** Adds a function with no parameter and no result, which Java can call. Returns its name. */
    public String add(String purpose, Convention convention, Consumer<GraphEmitter> body) {
        Prototype prototype = Prototype.of(Signature.of().withConvention(convention));
        String name = additions.freshName("fairway." + purpose);
        Graph graph = GraphEmitter.function(name, prototype, body).graph();
        return additions.add(new FunctionDefinition(name, Linkage.HIDDEN, Set.of(), graph));
    }

    /** Emits code that gives {@code envp}. */
    public static Node environment(GraphEmitter code) {
        return code.load(PTR, code.libc(LibcSymbol.ENVIRON), 0);
    }

    /**
     * Emits the calls of constructors. Destructors are registered first, so that they run after all the program's own
     * exit handlers.
     */
    public void initialize(GraphEmitter code, Node... arguments) {
        for (String destructor : byPriority(unit.environment().destructors())) {
            code.run(code.libc(LibcSymbol.CXA_ATEXIT), code.symbol(destructor), code.pointer(0), handle(code));
        }
        for (String constructor : byPriority(unit.environment().constructors())) {
            callWithSomeOf(code, constructor, arguments);
        }
    }

    private static List<String> byPriority(List<Hook> hooks) {
        return hooks.stream()
                .sorted(Comparator.comparingInt(Hook::priority))
                .map(Hook::function)
                .toList();
    }

    /** Calls a function with as many of {@code argc}, {@code argv} and {@code envp} as it takes. */
    public Node[] callWithSomeOf(GraphEmitter code, String function, Node... offered) {
        Prototype prototype = unit.signature(function).map(Prototype::of).orElse(NO_ARGUMENTS);
        List<Type> wanted = prototype.signature().parameters();
        Node[] arguments = new Node[wanted.size()];
        for (int i = 0; i < arguments.length; i++) {
            if (i >= offered.length || (i == 0 ? !wanted.get(i).isInteger() : wanted.get(i) != PTR)) {
                throw new FairwayException("'" + function + "' is " + prototype.signature()
                        + ", but can take only (i32 argc, ptr argv, ptr envp) or the first few of those");
            }
            arguments[i] = code.values().resize(Op.ZEXT, wanted.get(i), offered[i]);
        }
        return code.call(prototype, code.symbol(function), arguments);
    }

    /** Returns the unit with all that has been added. Its hooks are gone, as the added code runs them. */
    public Unit unit() {
        return new Unit(
                withSectionBounds(additions.after(unit.definitions())),
                unit.environment().withHooks(List.of(), List.of()));
    }

    /**
     * Adds the symbols that a linker puts around a section, if the program asks for them. A section's members lie in
     * the order of their definitions, so each bound is data of no size, in front of all or behind all.
     */
    private List<Definition> withSectionBounds(List<Definition> definitions) {
        Map<String, Integer> alignments = new TreeMap<>();
        for (Definition definition : definitions) {
            if (definition.section() != null) {
                int alignment =
                        definition instanceof DataDefinition data ? data.alignment() : CompiledFunction.USUAL_ALIGNMENT;
                alignments.merge(definition.section(), alignment, Math::max);
            }
        }
        return Stream.of(bounds("__start_", alignments), definitions.stream(), bounds("__stop_", alignments))
                .flatMap(part -> part)
                .toList();
    }

    private Stream<Definition> bounds(String prefix, Map<String, Integer> alignments) {
        return alignments.entrySet().stream()
                .filter(section -> imports.contains(prefix + section.getKey()))
                .map(section -> new DataDefinition(
                        prefix + section.getKey(),
                        Linkage.WEAK_HIDDEN,
                        0,
                        prefix.equals("__start_") ? section.getValue() : 1,
                        new byte[0],
                        List.of(),
                        true,
                        section.getKey()));
    }
}
