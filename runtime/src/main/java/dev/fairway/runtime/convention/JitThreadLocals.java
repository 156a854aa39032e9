package dev.fairway.runtime.convention;

import dev.fairway.codegen.object.Section;
import dev.fairway.ir.FairwayException;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.unit.Alias;
import dev.fairway.ir.unit.DataDefinition;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Namespace;
import dev.fairway.ir.unit.Unit;
import dev.fairway.ir.unit.Unit.Hook;
import dev.fairway.runtime.platform.Libraries;
import dev.fairway.runtime.platform.NativeMemory;
import dev.fairway.runtime.platform.ThreadStorage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gives the thread-local variables of a program their {@link ThreadStorage}. Each thread-local name, defined or
 * imported, becomes that of internal data which holds the variable's index, and the code generator hands that to the
 * loader. A first constructor fills in the addresses that the variables start with.
 */
public final class JitThreadLocals implements AutoCloseable {

    private @Nullable ThreadStorage storage;

    /** Call it once. This object lasts as long as the program, and so must not hold on to its graphs. */
    public Unit lower(Unit input, Libraries libraries) {
        if (input.environment().threadLocals().isEmpty()) {
            return input;
        }
        Map<String, Definition> indices = new LinkedHashMap<>();
        for (String name : input.imports()) {
            if (input.isThreadLocal(name)) {
                ThreadStorage.Index index = libraries.findThreadLocal(name);
                if (index == null) {
                    throw new FairwayException("undefined thread-local variable '" + name
                            + "': not in the program or any library that was named");
                }
                indices.put(name, define(name, index, 1));
            }
        }
        Map<DataDefinition, Long> starts = place(input, indices);
        input.aliases().stream()
                .filter(alias -> input.isThreadLocal(alias.name()))
                .forEach(alias ->
                        indices.put(alias.name(), new Alias(alias.name(), Linkage.INTERNAL, alias.target(), 0)));
        List<Definition> definitions = new ArrayList<>(input.definitions());
        definitions.removeIf(definition -> indices.containsKey(definition.name()));
        definitions.addAll(indices.values());
        Set<String> kept = new HashSet<>(input.environment().kept());
        kept.addAll(indices.keySet());
        List<Hook> constructors = new ArrayList<>(input.environment().constructors());
        if (!starts.isEmpty()) {
            String name = new Namespace(List.of(input)).fresh("fairway.thread_image");
            definitions.add(relocator(name, starts));
            constructors.add(0, new Hook(name, Integer.MIN_VALUE));
        }
        return new Unit(
                definitions,
                input.environment()
                        .withKept(kept)
                        .withHooks(constructors, input.environment().destructors()));
    }

    /** Adds the index of each variable. Returns where those that hold addresses lie in the image. */
    private Map<DataDefinition, Long> place(Unit input, Map<String, Definition> indices) {
        List<DataDefinition> variables = input.data().stream()
                .filter(data -> input.isThreadLocal(data.name()))
                .sorted(Comparator.comparing(DataDefinition::isZero))
                .toList();
        long[] offsets = new long[variables.size()];
        long size = 0;
        long imageSize = 0;
        int alignment = 1;
        for (int i = 0; i < offsets.length; i++) {
            DataDefinition data = variables.get(i);
            offsets[i] = Section.alignUp(size, data.alignment());
            size = offsets[i] + Math.max(1, data.size());
            imageSize = data.isZero() ? imageSize : size;
            alignment = Math.max(alignment, data.alignment());
            if (size > Section.MAX_SIZE) {
                throw Section.tooLarge();
            }
            if (data.references().stream().anyMatch(DataDefinition.Reference::relative)) {
                throw new FairwayException(
                        "'" + data.name() + "' is thread-local, so it cannot hold a relative reference");
            }
        }
        Map<DataDefinition, Long> starts = new LinkedHashMap<>();
        if (!variables.isEmpty()) {
            ThreadStorage made = new ThreadStorage(size, (int) imageSize, alignment);
            storage = made;
            for (int i = 0; i < offsets.length; i++) {
                DataDefinition data = variables.get(i);
                indices.put(data.name(), define(data.name(), made.indexAt(offsets[i]), data.alignment()));
                if (!data.isZero()) {
                    NativeMemory.write(made.image() + offsets[i], data.content());
                }
                if (!data.references().isEmpty()) {
                    starts.put(data, made.image() + offsets[i]);
                }
            }
        }
        return starts;
    }

    /** The optimiser takes the alignment for that of the variable. */
    private static Definition define(String name, ThreadStorage.Index index, int alignment) {
        byte[] words = index.toBytes();
        return new DataDefinition(name, Linkage.INTERNAL, words.length, alignment, words, List.of(), false);
    }

    private static Definition relocator(String name, Map<DataDefinition, Long> starts) {
        return GraphEmitter.function(name, Prototype.ofC(List.of()), code -> {
            starts.forEach((data, start) -> data.references()
                    .forEach(reference -> code.store(
                            code.pointer(start),
                            reference.offset(),
                            code.values().offset(code.symbol(reference.symbol()), reference.addend()))));
            code.returnValues();
        });
    }

    /** Frees the storage. No code of the program may run again. */
    @Override
    public void close() {
        if (storage != null) {
            storage.close();
            storage = null;
        }
    }
}
