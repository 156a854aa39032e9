package dev.fairway.wasm.instance;

import dev.fairway.wasm.module.TrapCause;
import dev.fairway.wasm.module.ValueKind;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import run.endive.runtime.ConstantEvaluators;
import run.endive.runtime.Instance;
import run.endive.wasm.types.Instruction;
import run.endive.wasm.types.PassiveDataSegment;
import run.endive.wasm.types.PassiveElement;

/** An instance's passive segments. The other kinds count as dropped from the start. */
final class Segments {
    private static final byte[] NOTHING = {};

    private final Instance instance;
    private final InstanceState state;

    /** Endive copies a segment's bytes each time that it is asked for them. */
    private final Map<Integer, byte[]> data = new HashMap<>();

    private final BitSet droppedElements = new BitSet();

    Segments(Instance instance, InstanceState state) {
        this.instance = instance;
        this.state = state;
    }

    void initMemory(int index, int segment, long destination, long source, long count) {
        byte[] bytes = data.computeIfAbsent(
                segment,
                key -> instance.module().dataSection().getDataSegment(key) instanceof PassiveDataSegment passive
                        ? passive.bytes()
                        : NOTHING);
        LinearMemory memory = state.memory(index);
        if (source + count > bytes.length || destination + count > memory.size()) {
            throw Traps.raise(TrapCause.MEMORY_BOUNDS, 0);
        }
        memory.write((int) destination, bytes, (int) source, (int) count);
    }

    void dropData(int segment) {
        data.put(segment, NOTHING);
    }

    void initTable(int index, int segment, long destination, long source, long count) {
        List<List<Instruction>> elements =
                instance.element(segment) instanceof PassiveElement passive && !droppedElements.get(segment)
                        ? passive.initializers()
                        : List.of();
        TableStorage table = state.table(index);
        if (source + count > elements.size() || destination + count > table.size()) {
            throw Traps.raise(TrapCause.TABLE_BOUNDS, 0);
        }
        for (int i = 0; i < count; i++) {
            List<Instruction> element = elements.get((int) source + i);
            ConstantEvaluators.ConstantResult value = ConstantEvaluators.computeConstant(instance, element);
            Instance owner =
                    Objects.requireNonNullElse(ConstantEvaluators.computeConstantInstance(instance, element), instance);
            table.set(
                    (int) destination + i,
                    table.kind == ValueKind.EXTERNREF
                            ? value.ref()
                            : FunctionReference.of(value.longValue(), value.ref(), owner));
        }
    }

    void dropElements(int segment) {
        droppedElements.set(segment);
    }
}
