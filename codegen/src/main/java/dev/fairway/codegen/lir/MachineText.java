package dev.fairway.codegen.lir;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The text form of the machine IR. An operation is printed from its record: the name, the enums that choose its opcode
 * and width, and then its operands.
 *
 * <pre>
 * loop/1(v2:8):
 *     add.qword v3:8, v2:8, 1
 *     branch l {compare.qword v3:8, v0:8} -> loop/1(v3:8), exit/2
 * </pre>
 *
 * A virtual register shows its width in bytes. After allocation, its location takes its place.
 */
public final class MachineText {
    private MachineText() {}

    public static String of(MachineFunction function) {
        StringBuilder text = new StringBuilder();
        for (MachineBlock block : function.blocks()) {
            text.append(block).append(listed(block.phis())).append(':');
            for (Step step : block.steps()) {
                text.append("\n    ").append(of(step));
            }
            String separator = " -> ";
            for (MachineEdge edge : block.successors()) {
                text.append(separator).append(edge.to()).append(listed(edge.arguments()));
                separator = ", ";
            }
            text.append('\n');
        }
        return text.toString();
    }

    private static String listed(Operand[] operands) {
        return operands.length == 0
                ? ""
                : Stream.of(operands).map(Operand::toString).collect(joining(", ", "(", ")"));
    }

    /** Operands in fixed places are not part of the operation, and follow it. */
    private static String of(Step step) {
        if (!(step instanceof Instruction instruction)) {
            return describe(step);
        }
        StringBuilder text = new StringBuilder(describe(instruction.op()));
        for (Operand operand : instruction.operands()) {
            if (operand.role().isFixed() || instruction.materializesLeaf()) {
                text.append(operand.role().defines() ? " def " : " use ").append(operand.value());
                text.append(operand.role().isFixed() ? "@" + describe(operand.location()) : "");
            }
        }
        return text.toString();
    }

    /** Returns the text of an operation, or of anything that it holds. */
    public static String describe(Object part) {
        if (part instanceof MachineOp.Bundle bundle) {
            return bundle.ops().stream().map(MachineText::describe).collect(joining("; "));
        }
        if (part instanceof Enum<?> constant) {
            return constant.name().toLowerCase(Locale.ROOT);
        }
        return part instanceof MachineOp || part instanceof Step ? describeRecord(part) : part.toString();
    }

    private static String describeRecord(Object op) {
        StringBuilder head = new StringBuilder(snakeCase(op.getClass().getSimpleName()));
        List<String> operands = new ArrayList<>();
        for (RecordComponent component : op.getClass().getRecordComponents()) {
            Object value = valueOf(component, op);
            if (value instanceof MachineOp nested) {
                operands.add("{" + describe(nested) + "}");
            } else if (value instanceof MachineOperand || value instanceof Number || value instanceof String) {
                operands.add(describe(value));
            } else if (value instanceof Enum<?>) {
                head.append('.').append(describe(value));
            } else if (Boolean.TRUE.equals(value)) {
                head.append('.').append(snakeCase(component.getName()).replaceFirst("^is_", ""));
            }
        }
        return operands.isEmpty() ? head.toString() : head + " " + String.join(", ", operands);
    }

    private static @Nullable Object valueOf(RecordComponent component, Object record) {
        try {
            Method accessor = component.getAccessor();
            accessor.setAccessible(true);
            return accessor.invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot read " + component, e);
        }
    }

    private static String snakeCase(String name) {
        return name.replaceAll("(?<=.)[A-Z]", "_$0").toLowerCase(Locale.ROOT);
    }
}
