package dev.fairway.ir.text;

import dev.fairway.ir.Convention;
import dev.fairway.ir.Signature;
import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.InvalidGraphException;
import dev.fairway.ir.analysis.Verifier;
import dev.fairway.ir.graph.AliasClass;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.support.SourceText;
import dev.fairway.ir.text.FirToken.Kind;
import dev.fairway.ir.unit.Alias;
import dev.fairway.ir.unit.DataDefinition;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Protection;
import dev.fairway.ir.unit.ThreadLocalRules;
import dev.fairway.ir.unit.TlsModel;
import dev.fairway.ir.unit.Unit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads the top level of a file. Graphs are made last, because a call takes its types from the callee. */
final class UnitParser {
    private final FirTokens tokens;
    private final DataParser data;
    private final Set<String> defined = new HashSet<>();
    private final List<Supplier<Definition>> definitions = new ArrayList<>();
    private final Map<String, Prototype> prototypes = new HashMap<>();
    private final Map<String, AliasClass> regions = new HashMap<>();
    private final Map<String, AliasClass> regionTrees = new HashMap<>();
    private final List<GraphAssembler> assemblers = new ArrayList<>();
    private final List<FirToken> aliasTargets = new ArrayList<>();
    private final List<FirToken> hookTargets = new ArrayList<>();

    private @Nullable String architecture;
    private final Set<String> weakImports = new LinkedHashSet<>();
    private final Set<String> hiddenImports = new HashSet<>();
    private final List<FirToken> kept = new ArrayList<>();
    private final Map<String, TlsModel> threadLocals = new HashMap<>();
    private final List<FirToken> threadLocalNames = new ArrayList<>();
    private final Set<Protection> protections = EnumSet.noneOf(Protection.class);
    private final List<Unit.Hook> constructors = new ArrayList<>();
    private final List<Unit.Hook> destructors = new ArrayList<>();

    private UnitParser(SourceText source) {
        tokens = new FirTokens(source);
        data = new DataParser(tokens);
    }

    static Unit parse(SourceText source) {
        return new UnitParser(source).unit();
    }

    private Unit unit() {
        tokens.skipLineEnd();
        version();
        while (!tokens.at(Kind.FILE_END)) {
            item();
            tokens.endLine();
        }
        Unit unit = new Unit(
                definitions.stream().map(Supplier::get).toList(),
                new Unit.Environment(
                        architecture,
                        Collections.unmodifiableSet(weakImports),
                        Set.copyOf(hiddenImports),
                        Set.copyOf(kept.stream().map(FirToken::text).toList()),
                        Map.copyOf(threadLocals),
                        Set.copyOf(protections),
                        List.copyOf(constructors),
                        List.copyOf(destructors)));
        checkTargets(unit);
        ThreadLocalRules.check(
                unit,
                (name, problem) -> tokens.error(
                        threadLocalNames.stream()
                                .filter(token -> token.text().equals(name))
                                .findFirst()
                                .orElseThrow(),
                        problem));
        verify(unit);
        return unit;
    }

    private void version() {
        if (tokens.accept("fir")) {
            FirToken number = tokens.peek();
            long version = tokens.count("a version", Integer.MAX_VALUE);
            if (version > Fir.VERSION) {
                throw tokens.error(
                        number,
                        "this file is in version " + version + " of the format, and this Fairway reads up to version "
                                + Fir.VERSION + "; use a newer Fairway");
            }
            if (version == 0) {
                throw tokens.error(number, "versions start at 1");
            }
            tokens.endLine();
        }
    }

    private void item() {
        FirToken start = tokens.peek();
        if (tokens.accept("architecture")) {
            if (architecture != null) {
                throw tokens.error(start, "the architecture is given twice");
            }
            architecture = tokens.expect(Kind.STRING, "a name in quotes").text();
        } else if (tokens.accept("import")) {
            boolean isHidden = tokens.accept("hidden");
            if (!isHidden) {
                tokens.expect("weak");
            }
            (isHidden ? hiddenImports : weakImports).add(tokens.symbol().text());
        } else if (tokens.accept("keep")) {
            kept.add(tokens.symbol());
        } else if (tokens.accept("thread_local")) {
            TlsModel model = tokens.acceptOr(Spelling.TLS_MODELS, TlsModel.DYNAMIC);
            FirToken name = tokens.symbol();
            threadLocalNames.add(name);
            threadLocals.put(name.text(), model);
        } else if (tokens.accept("protect")) {
            Protection protection = tokens.accept(Spelling.PROTECTIONS);
            if (protection == null) {
                throw tokens.expected("'landing_pads', 'shadow_stack' or 'signed_returns'");
            }
            protections.add(protection);
        } else if (tokens.accept("region")) {
            region();
        } else if (tokens.accept("constructor")) {
            constructors.add(hook());
        } else if (tokens.accept("destructor")) {
            destructors.add(hook());
        } else {
            definition(tokens.acceptOr(Spelling.LINKAGES, Linkage.EXPORTED));
        }
    }

    private void region() {
        FirToken name = tokens.expect(Kind.REGION, "a !name");
        AliasClass parent = AliasClass.ANY;
        if (tokens.accept("in")) {
            FirToken parentName = tokens.expect(Kind.REGION, "a !name");
            parent = regions.get(parentName.text());
            if (parent == null) {
                throw tokens.error(parentName, "region " + parentName + " must be declared before its parts");
            }
        } else if (tokens.accept("of")) {
            parent = regionTrees.computeIfAbsent(
                    tokens.expect(Kind.STRING, "a name in quotes").text(), AliasClass::newTree);
        }
        if (regions.put(name.text(), parent.newChild(name.text())) != null) {
            throw tokens.error(name, "region " + name + " is declared twice");
        }
    }

    private Unit.Hook hook() {
        FirToken function = tokens.symbol();
        hookTargets.add(function);
        long priority = tokens.accept("priority")
                ? Literal.parse(tokens).bits(Type.I32, tokens.source())
                : Unit.Hook.DEFAULT_PRIORITY;
        return new Unit.Hook(function.text(), (int) priority);
    }

    private void definition(Linkage linkage) {
        boolean constant = tokens.at("constant");
        boolean isCommon = linkage.binding() == Linkage.Binding.COMMON;
        if (isCommon && !tokens.at("data")) {
            throw tokens.expected("'data' after '" + Spelling.keyword(linkage) + "'");
        }
        if (tokens.accept("data") || tokens.accept("constant")) {
            FirToken name = newSymbol();
            DataDefinition definition = data.parse(name.text(), linkage, constant);
            if (isCommon && (!definition.isZero() || definition.section() != null)) {
                throw tokens.error(name, "common data holds only zeros, and has no section");
            }
            definitions.add(() -> definition);
        } else if (tokens.accept("alias")) {
            FirToken name = newSymbol();
            tokens.expect("=");
            FirToken target = tokens.symbol();
            aliasTargets.add(target);
            Definition alias = new Alias(name.text(), linkage, target.text(), tokens.displacement());
            definitions.add(() -> alias);
        } else {
            function(linkage);
        }
    }

    private void function(Linkage linkage) {
        Convention convention = tokens.acceptOr(Spelling.CONVENTIONS, Convention.MANAGED);
        if (!tokens.accept("function")) {
            throw tokens.expected("a definition ('function', 'data', 'constant' or 'alias')");
        }
        Syntax.Function function = new FunctionParser(tokens).parse(newSymbol(), linkage, convention);
        prototypes.put(function.name().text(), function.prototype());
        definitions.add(() -> {
            GraphAssembler assembler = new GraphAssembler(function, tokens.source(), prototypes, regions);
            assemblers.add(assembler);
            return assembler.assemble();
        });
    }

    private FirToken newSymbol() {
        FirToken name = tokens.symbol();
        if (!defined.add(name.text())) {
            throw tokens.error(name, name + " is defined twice");
        }
        return name;
    }

    private void checkTargets(Unit unit) {
        for (FirToken target : aliasTargets) {
            Definition definition = unit.definition(target.text());
            if (definition == null || definition instanceof Alias) {
                throw tokens.error(target, target + " must be a function or data that this file defines");
            }
            if (definition.linkage().binding() == Linkage.Binding.COMMON) {
                throw tokens.error(target, target + " is common data, which has no place to be an alias of");
            }
        }
        for (FirToken target : kept) {
            if (!defined.contains(target.text())) {
                throw tokens.error(target, target + " must be defined in this file");
            }
        }
        for (FirToken target : hookTargets) {
            if (defined.contains(target.text())
                    && unit.signature(target.text()).map(Signature::convention).orElse(null) != Convention.C) {
                throw tokens.error(target, target + " must be a c function");
            }
        }
    }

    private void verify(Unit unit) {
        try {
            Verifier.verify(unit);
        } catch (InvalidGraphException e) {
            int offset = assemblers.stream()
                    .mapToInt(assembler -> assembler.offsetOf(e.node()))
                    .max()
                    .orElse(0);
            throw tokens.source().error(offset, e.reason());
        }
    }
}
