package dev.fairway.llvm.module;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.SourceException;
import dev.fairway.ir.analysis.Verifier;
import dev.fairway.ir.support.SourceText;
import dev.fairway.ir.support.Verification;
import dev.fairway.ir.unit.Alias;
import dev.fairway.ir.unit.DataDefinition;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.ThreadLocalRules;
import dev.fairway.ir.unit.TlsModel;
import dev.fairway.ir.unit.Unit;
import dev.fairway.llvm.code.DataReader;
import dev.fairway.llvm.code.FunctionReader;
import dev.fairway.llvm.code.IndirectFunctions;
import dev.fairway.llvm.lower.Lowering;
import dev.fairway.llvm.outline.LlvmGlobal;
import dev.fairway.llvm.outline.Outline;
import dev.fairway.llvm.syntax.Refusal;
import dev.fairway.llvm.syntax.Unsupported;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns a module into a unit: the outline first, then each body and initialiser in the order of the text. */
public final class ModuleReader {
    private static final String WIDE_DIVISION_SOURCE = "wide-division.ll";

    private final Outline module;
    private final StandIns standIns;
    private final boolean folding;
    private final DataReader data;
    private final FunctionReader.Shared shared;
    private final Map<String, Definition> definitions = new LinkedHashMap<>();
    private final Set<String> weakImports = new LinkedHashSet<>();
    private final Set<String> hiddenImports = new HashSet<>();
    private final Set<String> inlineCopies = new HashSet<>();
    private final Set<String> kept = new HashSet<>();
    private List<Unit.Hook> constructors = List.of();
    private List<Unit.Hook> destructors = List.of();
    private @Nullable LlvmGlobal dividesWide;

    private ModuleReader(SourceText source, boolean folding) {
        this.module = Outline.read(source);
        this.standIns = new StandIns(source, module);
        this.folding = folding;
        this.data = new DataReader(module);
        this.shared = new FunctionReader.Shared(module);
    }

    /** Without folding, the interpreter can run the program just as it is written. */
    public static Unit read(SourceText source, boolean folding) {
        Unit unit = readForLinking(source, folding).resolve(null);
        if (Verification.ENABLED) {
            Verifier.verify(unit);
        }
        return unit;
    }

    /** Like {@link #read}, but what is refused in a global is not yet an error. */
    public static ImportedModule readForLinking(SourceText source, boolean folding) {
        if (isBitcode(source.bytes())) {
            String reason = Unsupported.BITCODE.refusal("LLVM bitcode").text();
            throw new SourceException(source.name(), 1, 1, reason, "(binary data)\n^");
        }
        try {
            return new ModuleReader(source, folding).readAll();
        } catch (Refusal refusal) {
            throw source.error(refusal.position(), refusal.reason());
        }
    }

    /** Knows the magic numbers of plain and of wrapped bitcode. */
    private static boolean isBitcode(byte[] bytes) {
        int magic = bytes.length < Integer.BYTES ? 0 : ByteBuffer.wrap(bytes).getInt();
        return magic == 0x4243C0DE || magic == 0xDEC0170B;
    }

    private ImportedModule readAll() {
        Map<String, TlsModel> threadLocals = new HashMap<>();
        Set<String> refused = new HashSet<>();
        for (LlvmGlobal global : module.globals()) {
            if (global.isDefined() && global.refusals().isEmpty()) {
                try {
                    readDefinition(global);
                } catch (Refusal refusal) {
                    global.refusals().add(refusal);
                }
            } else if (global.isWeakImport()) {
                weakImports.add(global.symbol());
            }
            if (!global.refusals().isEmpty()) {
                add(global, standIns.of(global));
                refused.add(global.symbol());
            }
            if (global.tlsModel() != null) {
                threadLocals.put(global.symbol(), global.tlsModel());
            }
            if (global.isHiddenImport()) {
                hiddenImports.add(global.symbol());
            } else if (global.isInitializedElsewhere()) {
                kept.add(global.symbol());
            }
        }
        for (LlvmGlobal global : module.globals()) {
            if (global.isInlineCopy() && global.refusals().isEmpty()) {
                inlineCopies.add(global.symbol());
            }
        }
        if (!inlineCopies.isEmpty()) {
            InlineCopies.setApart(inlineCopies, definitions, module);
        }
        for (Refusal refusal : module.refusals()) {
            Definition standIn = standIns.of(refusal);
            definitions.put(standIn.name(), standIn);
            kept.add(standIn.name());
        }
        kept.retainAll(definitions.keySet());
        for (LlvmGlobal global : module.globals()) {
            if (global.kind() == LlvmGlobal.Kind.ALIAS && definitions.get(global.symbol()) instanceof Alias alias) {
                resolve(alias, global);
            }
        }
        if (dividesWide != null) {
            addWideDivision(dividesWide);
        }
        Unit.Environment environment = new Unit.Environment(
                module.platform().architecture(),
                Collections.unmodifiableSet(weakImports),
                Set.copyOf(hiddenImports),
                Set.copyOf(kept),
                Map.copyOf(threadLocals),
                module.protections(),
                constructors,
                destructors);
        Unit unit = new Unit(List.copyOf(definitions.values()), environment);
        if (!threadLocals.isEmpty()) {
            ThreadLocalRules.check(
                    unit.withDefinitions(unit.definitions().stream()
                            .filter(each -> !refused.contains(each.name()))
                            .toList()),
                    (name, problem) -> error(requireNonNull(module.global(name)), problem));
        }
        return new ImportedModule(unit, standIns.byMarker);
    }

    private void readDefinition(LlvmGlobal global) {
        switch (global.symbol()) {
            case "llvm.global_ctors" -> constructors = readHooks(global);
            case "llvm.global_dtors" -> destructors = readHooks(global);
            case "llvm.used", "llvm.compiler.used" ->
                data.readVariable(global).references().forEach(used -> kept.add(used.symbol()));
            case "llvm.global.annotations" -> {}
            default -> {
                Definition definition = switch (global.kind()) {
                    case FUNCTION -> readFunction(global);
                    case VARIABLE, CONSTANT -> data.readVariable(global);
                    case ALIAS -> data.readAlias(global);
                    case INDIRECT_FUNCTION -> {
                        IndirectFunctions.read(global, Lowering.start(module, folding))
                                .forEach(part -> add(global, part));
                        yield null;
                    }
                };
                if (definition != null) {
                    add(global, definition);
                }
            }
        }
    }

    private @Nullable FunctionDefinition readFunction(LlvmGlobal global) {
        Lowering lowering = Lowering.start(module, folding);
        FunctionDefinition function = new FunctionReader(global, lowering, shared).read();
        if (lowering.integers().dividesWide()) {
            dividesWide = global;
        }
        return function;
    }

    private void add(LlvmGlobal origin, Definition definition) {
        if (definitions.put(definition.name(), definition) != null) {
            throw error(origin, "the symbol '" + definition.name() + "' is defined twice");
        }
    }

    /** An entry is {@code {i32 priority, ptr function, ptr data}}. */
    private List<Unit.Hook> readHooks(LlvmGlobal global) {
        DataDefinition table = data.readVariable(global);
        ByteBuffer content = ByteBuffer.wrap(table.content()).order(ByteOrder.LITTLE_ENDIAN);
        List<Unit.Hook> hooks = new ArrayList<>();
        for (DataDefinition.Reference reference : table.references()) {
            if (reference.offset() % (3 * Long.BYTES) == Long.BYTES) {
                hooks.add(new Unit.Hook(reference.symbol(), content.getInt(reference.offset() - Long.BYTES)));
            }
        }
        return List.copyOf(hooks);
    }

    /** Makes an alias, and each one that it leads through, name the final target. */
    private void resolve(Alias alias, LlvmGlobal origin) {
        ArrayDeque<Alias> chain = new ArrayDeque<>(List.of(alias));
        Definition target = definitions.get(alias.target());
        while (target instanceof Alias next && chain.size() <= definitions.size()) {
            chain.push(next);
            target = definitions.get(next.target());
        }
        if (target == null || target instanceof Alias || target.linkage().binding() == Linkage.Binding.COMMON) {
            throw error(origin, "an alias must lead to a function or a variable that this module defines");
        }
        long offset = 0;
        for (Alias link : chain) {
            offset += link.offset();
            definitions.put(link.name(), new Alias(link.name(), link.linkage(), target.name(), offset));
        }
    }

    /** Neither libc nor a bare link offers a division of i128, so a unit that needs one brings its own. */
    private void addWideDivision(LlvmGlobal user) {
        try (InputStream stream = requireNonNull(ModuleReader.class.getResourceAsStream(WIDE_DIVISION_SOURCE))) {
            for (Definition helper : read(new SourceText(WIDE_DIVISION_SOURCE, stream.readAllBytes()), folding)
                    .definitions()) {
                add(user, helper);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private SourceException error(LlvmGlobal global, String reason) {
        return module.lexer().error(global.position(), reason);
    }
}
