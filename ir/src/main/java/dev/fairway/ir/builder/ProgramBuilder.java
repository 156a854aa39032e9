package dev.fairway.ir.builder;

import dev.fairway.ir.Convention;
import dev.fairway.ir.FairwayException;
import dev.fairway.ir.Program;
import dev.fairway.ir.Signature;
import dev.fairway.ir.analysis.Verifier;
import dev.fairway.ir.graph.AliasClass;
import dev.fairway.ir.graph.UsageRules;
import dev.fairway.ir.support.Verification;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.Unit;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Collects functions and data into a {@link Program}.
 *
 * <pre>{@code
 * ProgramBuilder program = new ProgramBuilder();
 * FunctionBuilder f = program.function("twice", Signature.of(I64).returns(I64));
 * f.ret(f.add(f.parameter(0), f.parameter(0)));
 * Program built = program.build();
 * }</pre>
 *
 * <p>Misuse of this class, or of anything that it hands out, throws a {@link FairwayException} that names the function
 * and the cause: at the call that erred where that can be known, and otherwise from {@link #build}. A builder is not
 * safe for use by several threads.
 */
public final class ProgramBuilder {
    private final boolean folding;
    private final Map<String, Symbol> symbols = new LinkedHashMap<>();
    private final Map<String, Global> strings = new HashMap<>();
    private final Set<String> structNames = new HashSet<>();
    private int nextStringNumber;
    private final AliasRegion allMemory = new AliasRegion(this, AliasClass.ANY);
    private boolean built;

    /** Makes a builder that simplifies values, and merges equal ones, as they are made. */
    public ProgramBuilder() {
        this(true);
    }

    private ProgramBuilder(boolean folding) {
        this.folding = folding;
    }

    /** Returns a builder that keeps every operation as it was given, which helps to debug a front end. */
    public static ProgramBuilder withoutFolding() {
        return new ProgramBuilder(false);
    }

    /** Adds a function. It can be called at once, and its body can be written at any time before {@link #build}. */
    public FunctionBuilder function(String name, Signature signature, Attribute... attributes) {
        FunctionBody body = new FunctionBody(this, name, signature, folding);
        Set<Attribute> given = Attribute.setOf(attributes);
        String problem = UsageRules.problem(Attribute.traits(given), body.graph.prototype());
        if (problem != null) {
            throw body.misuse(problem);
        }
        return add(new FunctionBuilder(body, given));
    }

    /**
     * Names a C function that is found when the program is linked. It is called with the C convention, whichever the
     * signature has. Naming it again in the same way gives an equal result.
     */
    public Callee importCFunction(String name, Signature signature, Attribute... attributes) {
        return importFunction(name, signature.withConvention(Convention.C), attributes);
    }

    /**
     * Names a function that is found when the program is linked, such as a managed one of a program that was added
     * earlier. It must have this signature, the convention included. Naming it again in the same way gives an equal
     * result.
     */
    public Callee importFunction(String name, Signature signature, Attribute... attributes) {
        Set<Attribute> given = Attribute.setOf(attributes);
        if (given.contains(Attribute.INTERNAL)) {
            throw new FairwayException("'" + name + "' is imported, so it cannot be internal");
        }
        return addImport(new ImportedFunction(this, name, signature, given));
    }

    /** Names data that is found when the program is linked, such as C's {@code stdout} or an earlier global. */
    public Symbol importData(String name) {
        return addImport(new ImportedData(this, name));
    }

    /** Adds data of a size in bytes, which starts as zeros. The alignment is a power of two. */
    public Global global(String name, long size, int alignment) {
        return add(new Global(this, name, size, alignment));
    }

    /**
     * Adds an assumption, which {@linkplain FunctionBuilder#holds holds} until {@code Code.invalidate} is given its
     * name. A later program can {@linkplain #importData import} it. It is a byte of data, to which nothing else may
     * write.
     */
    public Symbol assumption(String name) {
        return global(name, 1, 1);
    }

    /** Returns internal, constant data that holds a text in UTF-8 and then a zero, as C expects it. */
    public Symbol string(String text) {
        requireOpen("a string");
        return strings.computeIfAbsent(text, this::newString);
    }

    private Global newString(String text) {
        String name;
        do {
            name = ".string." + nextStringNumber++;
        } while (symbols.containsKey(name));
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        return global(name, bytes.length + 1L, 1).putBytes(0, bytes).constant().internal();
    }

    /** Returns the class of memory that has a name. The program promises that it is disjoint from those with others. */
    public AliasRegion region(String name) {
        return allMemory.part(name);
    }

    /** Starts the layout of a struct, whose fields are parts of the {@linkplain #region region} of the same name. */
    public Struct struct(String name) {
        AliasRegion region = region(name);
        if (!structNames.add(name)) {
            throw new FairwayException("the program already has a struct named '" + name + "'");
        }
        return new Struct(name, region);
    }

    /**
     * Checks the functions and returns the program. Whether it succeeds or not, nothing of this builder can be used
     * afterwards.
     */
    public Program build() {
        requireOpen("build");
        try {
            for (Symbol symbol : symbols.values()) {
                if (symbol instanceof FunctionBuilder function) {
                    function.finishExits();
                }
            }
        } finally {
            built = true;
        }
        List<Definition> definitions = new ArrayList<>();
        for (Symbol symbol : symbols.values()) {
            if (symbol instanceof FunctionBuilder function) {
                definitions.add(function.finish());
            } else if (symbol instanceof Global global) {
                definitions.add(global.finish());
            }
        }
        Unit unit = new Unit(definitions, Unit.Environment.NONE);
        if (Verification.ENABLED) {
            Verifier.verify(unit);
        }
        return unit;
    }

    private <S extends Symbol> S addImport(S symbol) {
        requireOpen("'" + symbol.name() + "'");
        return owns(symbol) ? symbol : add(symbol);
    }

    private <S extends Symbol> S add(S symbol) {
        String name = symbol.name();
        requireOpen("'" + name + "'");
        if (name.isEmpty() || name.indexOf(0) >= 0) {
            throw new FairwayException("a name cannot be empty or hold a zero character");
        }
        if (symbols.putIfAbsent(name, symbol) != null) {
            throw new FairwayException("the program already has something else named '" + name + "'");
        }
        return symbol;
    }

    boolean owns(Symbol symbol) {
        return symbol.equals(symbols.get(symbol.name()));
    }

    boolean isBuilt() {
        return built;
    }

    void requireOpen(String subject) {
        if (built) {
            throw new FairwayException(subject + ": the program has already been built");
        }
    }
}
