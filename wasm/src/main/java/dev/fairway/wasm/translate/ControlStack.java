package dev.fairway.wasm.translate;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.builder.Cases;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.Label;
import dev.fairway.ir.builder.Value;
import dev.fairway.ir.builder.Variable;
import dev.fairway.wasm.module.FunctionShape;
import dev.fairway.wasm.module.ValueKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import run.endive.wasm.types.Instruction;

/** Structured control as plain blocks. A construct gets a label only once something branches to it. */
final class ControlStack {
    /** A block, a loop, an if or the function's body. */
    private static final class Frame {
        final FunctionShape type;
        final boolean isLoop;

        /** That of the operand stack beneath the construct's parameters. */
        final int height;

        /** Where a branch goes, and the variables that carry its values. */
        @Nullable
        Label target;

        List<Variable> carried = List.of();

        /** For an if whose second arm is still to come: its start, and its parameters. */
        @Nullable
        Label otherwise;

        List<Object> parameters = List.of();

        Frame(FunctionShape type, boolean isLoop, int height) {
            this.type = type;
            this.isLoop = isLoop;
            this.height = height;
        }

        List<ValueKind> carriedKinds() {
            return isLoop ? type.parameters() : type.results();
        }
    }

    private final FunctionBuilder f;
    private final OperandStack stack;
    private final List<Frame> frames = new ArrayList<>();

    /** Opens the function's body. */
    ControlStack(FunctionBuilder f, OperandStack stack, FunctionShape function) {
        this.f = f;
        this.stack = stack;
        frames.add(new Frame(function, false, 0));
    }

    boolean isEmpty() {
        return frames.isEmpty();
    }

    void block(FunctionShape type) {
        open(type, false);
    }

    void loop(FunctionShape type) {
        Frame frame = open(type, true);
        f.jump(prepareBranch(frame));
        enterTarget(frame);
    }

    void ifThen(FunctionShape type) {
        Value condition = stack.popCondition();
        Frame frame = open(type, false);
        frame.parameters = stack.save(type.parameters().size());
        frame.otherwise = f.label();
        Label then = f.label();
        f.branch(condition, then, frame.otherwise);
        f.enter(then);
    }

    void otherwise() {
        Frame frame = frame(0);
        if (frame.otherwise == null) {
            throw new FairwayException("an else has no if");
        }
        if (!f.hasEnded()) {
            f.jump(prepareBranch(frame));
        }
        f.enter(frame.otherwise);
        frame.otherwise = null;
        stack.cutTo(frame.height);
        stack.restore(frame.parameters);
    }

    void end() {
        Frame frame = frame(0);
        if (frame.otherwise != null) {
            otherwise();
        }
        frames.remove(frames.size() - 1);
        if (!frame.isLoop && frame.target != null) {
            if (!f.hasEnded()) {
                f.jump(prepareBranch(frame));
            }
            enterTarget(frame);
        }
    }

    void branch(long depth) {
        f.jump(prepareBranch(frame(depth)));
    }

    void branchIf(long depth) {
        Value condition = stack.popCondition();
        Label next = f.label();
        f.branch(condition, prepareBranch(frame(depth)), next);
        f.enter(next);
    }

    /** The last immediate is the default. */
    void branchTable(Instruction table) {
        Value index = stack.pop(ValueKind.I32.type());
        int last = table.operandCount() - 1;
        Map<Long, Label> labels = new HashMap<>();
        for (int i = 0; i <= last; i++) {
            if (!labels.containsKey(table.operand(i))) {
                labels.put(table.operand(i), prepareBranch(frame(table.operand(i))));
            }
        }
        Cases cases = f.switchOn(index);
        for (int i = 0; i < last; i++) {
            if (table.operand(i) != table.operand(last)) {
                cases.when(i, requireNonNull(labels.get(table.operand(i))));
            }
        }
        cases.otherwise(requireNonNull(labels.get(table.operand(last))));
    }

    private Frame open(FunctionShape type, boolean isLoop) {
        frames.add(new Frame(type, isLoop, stack.height() - type.parameters().size()));
        return frame(0);
    }

    private Frame frame(long depth) {
        return frames.get(frames.size() - 1 - (int) depth);
    }

    /**
     * Sets the variables that a branch carries. Only its target reads them, so that does no harm if it is not taken.
     */
    private Label prepareBranch(Frame frame) {
        List<ValueKind> kinds = frame.carriedKinds();
        if (frame.target == null) {
            frame.target = f.label();
            frame.carried = new ArrayList<>(kinds.size());
            for (ValueKind kind : kinds) {
                frame.carried.add(f.variable(kind.type()));
            }
        }
        List<Value> values = stack.peek(kinds);
        for (int i = 0; i < values.size(); i++) {
            frame.carried.get(i).set(values.get(i));
        }
        return frame.target;
    }

    private void enterTarget(Frame frame) {
        f.enter(requireNonNull(frame.target));
        stack.cutTo(frame.height);
        for (Variable variable : frame.carried) {
            stack.push(variable.get());
        }
    }
}
