package dev.fairway.llvm.code;

import dev.fairway.ir.graph.AliasClass;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.MemoryAccess.Mode;
import dev.fairway.ir.graph.Op;
import dev.fairway.llvm.lower.LlvmEmitter;
import dev.fairway.llvm.lower.LlvmValue;
import dev.fairway.llvm.lower.Lowering;
import dev.fairway.llvm.outline.FunctionHeader;
import dev.fairway.llvm.type.LlvmType;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An {@code asm} statement with no instructions, which C programs use to hold the optimiser back. Each output is the
 * input that is tied to it. Pointers among the inputs escape, and memory may be read and written.
 *
 * <p>The constraints list the outputs ({@code =r}, or {@code =*m} for one that is written through an argument), then
 * the inputs (a number ties one to that output), then the clobbers ({@code ~{memory}}).
 */
final class EmptyAssembly {
    private static final Pattern TIE = Pattern.compile("\\d{1,6}(?!\\d)");

    private final Lowering lowering;
    private final LlvmEmitter emitter;

    /** An output is either written through an address, as a type, or is the result with this index. */
    private record Output(
            @Nullable LlvmValue address, @Nullable LlvmType type, int index) {}

    EmptyAssembly(Lowering lowering) {
        this.lowering = lowering;
        this.emitter = lowering.emitter();
    }

    LlvmValue lower(String constraints, boolean hasEffect, FunctionHeader header, List<LlvmValue> arguments) {
        List<Output> outputs = new ArrayList<>();
        ListIterator<LlvmValue> inputs = arguments.listIterator();
        LlvmValue result = emitter.zero(header.result().type());
        int resultCount = 0;
        for (String constraint : constraints.split(",", -1)) {
            if (constraint.startsWith("=") && constraint.contains("*")) {
                LlvmValue address = next(inputs);
                outputs.add(new Output(
                        address,
                        header.parameters()
                                .get(inputs.previousIndex())
                                .attributes()
                                .byValue(),
                        0));
            } else if (constraint.startsWith("=")) {
                outputs.add(new Output(null, null, resultCount++));
            } else if (!constraint.startsWith("~") && !constraint.isEmpty()) {
                LlvmValue input = next(inputs);
                Matcher tie = TIE.matcher(constraint);
                if (tie.lookingAt()) {
                    int number = Integer.parseInt(tie.group());
                    require(number < outputs.size());
                    result = pass(input, outputs.get(number), result);
                }
            }
        }
        if (hasEffect || constraints.contains("~{memory}") || constraints.contains("*")) {
            for (LlvmValue argument : arguments) {
                if (argument.type() == LlvmType.POINTER) {
                    lowering.memory().expose(argument.node());
                }
            }
            emitter.append(new Intrinsic(Op.BARRIER));
        }
        return result;
    }

    private LlvmValue pass(LlvmValue input, Output output, LlvmValue result) {
        LlvmValue address = output.address();
        if (address != null) {
            require(address.type() == LlvmType.POINTER);
            LlvmType held = output.type();
            LlvmValue stored = held != null && held.bits() > 0 ? convert(input, held) : input;
            lowering.memory().store(address.node(), stored, AliasClass.ANY, Mode.PLAIN);
            return result;
        }
        if (!result.type().isAggregate()) {
            return convert(input, result.type());
        }
        List<Long> path = List.of((long) output.index());
        LlvmType type = lowering.aggregates().extract(result, path).type();
        return lowering.aggregates().insert(result, convert(input, type), path);
    }

    /** A tied input shares its register with the output, but need not share its type. */
    private LlvmValue convert(LlvmValue input, LlvmType type) {
        require(input.type().bits() > 0 && type.bits() > 0);
        return lowering.conversions().bitcast(input, type);
    }

    private LlvmValue next(Iterator<LlvmValue> inputs) {
        require(inputs.hasNext());
        return inputs.next();
    }

    private void require(boolean fits) {
        if (!fits) {
            throw emitter.error("the constraints of this asm statement do not fit its operands");
        }
    }
}
