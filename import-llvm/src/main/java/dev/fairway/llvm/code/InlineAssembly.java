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
 * An {@code asm} statement. One with no instructions, by which C programs hold the optimiser back, gives each output
 * the input that is tied to it; pointers among its inputs escape, and memory may be read and written. The few
 * instructions that are known {@linkplain AssemblyText run on the operands} as they are read.
 *
 * <p>The constraints list the outputs ({@code =r}, or {@code =*m} for one that is written through an argument), then
 * the inputs (a number ties one to that output), then the clobbers ({@code ~{memory}}).
 */
final class InlineAssembly {
    private static final Pattern TIE = Pattern.compile("\\d{1,6}(?!\\d)");
    private static final Pattern REGISTER = Pattern.compile("\\{(\\w+)}");

    private final Lowering lowering;
    private final LlvmEmitter emitter;

    /** An output is either written through an address, as a type, or is the result with this index. */
    private record Output(
            @Nullable LlvmValue address, @Nullable LlvmType type, int index) {}

    InlineAssembly(Lowering lowering) {
        this.lowering = lowering;
        this.emitter = lowering.emitter();
    }

    LlvmValue lower(
            AssemblyText text,
            String constraints,
            boolean hasEffect,
            FunctionHeader header,
            List<LlvmValue> arguments) {
        List<Output> outputs = new ArrayList<>();
        ListIterator<LlvmValue> inputs = arguments.listIterator();
        int resultCount = 0;
        for (String constraint : constraints.split(",", -1)) {
            Matcher register = REGISTER.matcher(constraint);
            String named = register.find() ? register.group(1) : null;
            if (constraint.startsWith("=") && constraint.contains("*")) {
                LlvmValue address = next(inputs);
                outputs.add(new Output(
                        address,
                        header.parameters()
                                .get(inputs.previousIndex())
                                .attributes()
                                .byValue(),
                        0));
                text.addOutput(named);
            } else if (constraint.startsWith("=")) {
                outputs.add(new Output(null, null, resultCount++));
                text.addOutput(named);
            } else if (!constraint.startsWith("~") && !constraint.isEmpty()) {
                Matcher tie = TIE.matcher(constraint);
                int tied = tie.lookingAt() ? Integer.parseInt(tie.group()) : -1;
                require(tied < outputs.size());
                text.addInput(named, tied, next(inputs), constraint.contains("*"));
            }
        }
        text.run();
        LlvmValue result = emitter.zero(header.result().type());
        for (int i = 0; i < outputs.size(); i++) {
            LlvmValue value = text.output(i);
            result = value == null ? result : pass(value, outputs.get(i), result);
        }
        if (constraints.contains("~{memory}") || (text.isEmpty() && (hasEffect || constraints.contains("*")))) {
            for (LlvmValue argument : arguments) {
                if (argument.type() == LlvmType.POINTER) {
                    lowering.memory().expose(argument.node());
                }
            }
            emitter.append(new Intrinsic(Op.BARRIER));
        }
        return result;
    }

    private LlvmValue pass(LlvmValue value, Output output, LlvmValue result) {
        LlvmValue address = output.address();
        if (address != null) {
            require(address.type() == LlvmType.POINTER);
            LlvmType held = output.type();
            LlvmValue stored = held != null && held.bits() > 0 ? convert(value, held) : value;
            lowering.memory().store(address.node(), stored, AliasClass.ANY, Mode.PLAIN);
            return result;
        }
        if (!result.type().isAggregate()) {
            return convert(value, result.type());
        }
        List<Long> path = List.of((long) output.index());
        LlvmType type = lowering.aggregates().extract(result, path).type();
        return lowering.aggregates().insert(result, convert(value, type), path);
    }

    /** What a register holds need not have the type of its output. */
    private LlvmValue convert(LlvmValue value, LlvmType type) {
        require(value.type().bits() > 0 && type.bits() > 0);
        return lowering.conversions().bitcast(value, type);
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
