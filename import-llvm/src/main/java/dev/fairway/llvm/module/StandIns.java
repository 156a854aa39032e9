package dev.fairway.llvm.module;

import dev.fairway.ir.SourcePosition;
import dev.fairway.ir.support.SourceText;
import dev.fairway.ir.unit.DataDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.llvm.code.FunctionReader;
import dev.fairway.llvm.module.ImportedModule.Refused;
import dev.fairway.llvm.outline.Attributes;
import dev.fairway.llvm.outline.LlvmGlobal;
import dev.fairway.llvm.outline.Outline;
import dev.fairway.llvm.syntax.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Makes the {@linkplain ImportedModule stand-ins} of one module. */
final class StandIns {
    private final SourceText source;
    private final Outline module;

    final Map<String, ImportedModule.StandIn> byMarker = new HashMap<>();

    StandIns(SourceText source, Outline module) {
        this.source = source;
        this.module = module;
    }

    /** That of an import is internal, as another module may define the name. */
    DataDefinition of(LlvmGlobal global) {
        String subject =
                (global.kind() == LlvmGlobal.Kind.FUNCTION || global.kind() == LlvmGlobal.Kind.INDIRECT_FUNCTION
                                ? "function '"
                                : "variable '")
                        + global.symbol() + "'";
        Map<List<Object>, Refused> distinct = new LinkedHashMap<>();
        for (Refusal refusal : global.refusals()) {
            // A group of attributes lies elsewhere.
            boolean isInside = refusal.position() >= global.position() && refusal.position() < global.end();
            SourcePosition origin = isInside ? module.originOfLine(refusal.position()) : null;
            origin = origin != null ? origin : module.originOfLine(global.position());
            // Without lines, and for exceptions, which are everywhere, once in a function is enough.
            boolean byLine = origin != null && !refusal.reason().equals(FunctionReader.EXCEPTIONS.text());
            distinct.putIfAbsent(
                    List.of(refusal.reason(), origin != null && byLine ? origin.line() : 0),
                    new Refused(source, subject, refusal.position(), origin, refusal.reason()));
        }
        Linkage linkage = global.isDefined() ? global.linkage(Attributes.NONE) : Linkage.INTERNAL;
        return make(
                global.symbol(), linkage, global.position(), List.copyOf(distinct.values()), module.namedBy(global));
    }

    /** Takes what is refused outside all globals. */
    DataDefinition of(Refusal refusal) {
        List<Refused> only = List.of(new Refused(source, "", refusal.position(), null, refusal.reason()));
        return make("fairway.refused", Linkage.INTERNAL, refusal.position(), only, Map.of());
    }

    private DataDefinition make(
            String name, Linkage linkage, int position, List<Refused> reasons, Map<LlvmGlobal, Integer> named) {
        String marker = "fairway.refused." + source.name() + "." + position;
        byMarker.put(
                marker,
                new ImportedModule.StandIn(
                        reasons,
                        named.values().stream()
                                .map(use -> Optional.ofNullable(module.originOfLine(use)))
                                .toList()));
        List<DataDefinition.Reference> references = new ArrayList<>();
        Stream.concat(Stream.of(marker), named.keySet().stream().map(LlvmGlobal::symbol))
                .forEach(symbol ->
                        references.add(new DataDefinition.Reference(references.size() * Long.BYTES, symbol, 0, false)));
        return new DataDefinition(
                name, linkage, (long) references.size() * Long.BYTES, Long.BYTES, new byte[0], references, false);
    }
}
