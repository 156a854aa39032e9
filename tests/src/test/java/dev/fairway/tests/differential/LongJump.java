package dev.fairway.tests.differential;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.BulkMemory;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.CallResult;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.graph.Trait;
import dev.fairway.tests.differential.Body.Variable;
import java.util.List;
import java.util.Set;

/** {@code if (setjmp(buffer) == 0) { work; if (condition) longjmp(buffer, n); }}, in a C function. */
final class LongJump {
    private static final int BUFFER_BYTES = 512;
    private static final Prototype SETJMP = Prototype.ofC(List.of(Type.PTR), Type.I32);
    private static final Prototype LONGJMP = Prototype.ofC(List.of(Type.PTR, Type.I32));

    private LongJump() {}

    static void add(Body body, Expressions values, Runnable work) {
        Node buffer = body.graph.newSlot(BUFFER_BYTES, 16);
        Call setjmp = body.append(new Call(SETJMP, Set.of(Trait.RETURNS_TWICE), body.graph.symbol("_setjmp"), buffer));
        Node result = body.append(new CallResult(setjmp, 0));
        Runnable first = () -> {
            for (int i = 1 + body.dice.below(4); i > 0; i--) {
                work.run();
            }
            Node code = values.of(Type.I32, 1);
            Runnable jump = () -> body.append(new Call(LONGJMP, Set.of(), body.graph.symbol("_longjmp"), buffer, code));
            body.ifElse(body.make.binary(Op.OR, values.condition(), values.condition()), jump, () -> {});
        };
        body.ifElse(body.make.compare(Predicate.EQ, result, 0), first, () -> {
            refillSlots(body);
            body.assign(result);
        });
    }

    /** As in C, a slot that was changed between the two calls holds anything afterwards. */
    private static void refillSlots(Body body) {
        for (Variable variable : body.variables) {
            if (variable.slot() != null) {
                body.set(variable, variable.type() == Type.PTR ? body.objects.get(0) : body.constant(variable.type()));
            }
        }
        Node size = body.make.constant(Type.I64, RandomProgram.OBJECT_SIZE);
        for (Node object : body.objects) {
            if (object instanceof StackSlot) {
                body.append(new BulkMemory(Op.FILL, object, body.constant(Type.I8), size));
            }
        }
    }
}
