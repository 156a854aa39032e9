package dev.fairway.ir.builder;

import dev.fairway.ir.Signature;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Return;
import dev.fairway.ir.graph.RootFrame;
import dev.fairway.ir.graph.Unreachable;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import java.util.ArrayDeque;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.graalvm.collections.EconomicSet;
import org.graalvm.collections.Equivalence;
import org.jspecify.annotations.Nullable;

/**
 * Writes the body of a function. Operations go to the <em>current block</em>, at first the entry. They have the names
 * and the meaning that {@code docs/ir.md} gives them, and the operands of one operation have one type unless it says
 * otherwise.
 *
 * <p>Control can be written with the structured helpers, such as {@link #whileLoop}, with plain {@linkplain #label
 * blocks} and jumps, or with both. A helper runs each lambda once, at once, to write that part's code. The lambda may
 * end its block, for example with {@link #ret}; if it does not, control goes on after the construct.
 */
public final class FunctionBuilder extends SpeculationOperations implements Callee {
    final Set<Attribute> attributes;
    private final ArrayDeque<OpenLoop> loops = new ArrayDeque<>();
    private final EconomicSet<Node> unpredictable = EconomicSet.create(Equivalence.IDENTITY);

    private record Arms(Label otherwise, Label join) {}

    /** Where {@code continue} and {@code break} go. If the former is a block of its own, {@code step} writes it. */
    private record OpenLoop(
            Label next, Label exit, @Nullable Runnable step) {}

    FunctionBuilder(FunctionBody body, Set<Attribute> attributes) {
        super(body);
        this.attributes = attributes;
    }

    @Override
    public String name() {
        return body.name;
    }

    @Override
    public Signature signature() {
        return body.signature;
    }

    /** Returns an argument, counted from zero. */
    public Value parameter(int index) {
        body.requireOpen();
        if (index < 0 || index >= signature().parameters().size()) {
            throw body.misuse("there is no parameter " + index + " in " + signature());
        }
        return body.everywhere(body.graph.parameter(index));
    }

    /**
     * Promises that a ptr parameter aliases nothing else, like C's {@code restrict}: until the call ends, bytes that
     * are accessed through it and written by anything are accessed only through it. Nothing checks this, and with the
     * promise broken, as by passing one array twice and writing to it, the program may do anything.
     */
    public void noAlias(int parameter) {
        body.require(parameter(parameter), Type.PTR, "noAlias");
        body.graph.markNoAlias(parameter);
    }

    /** Returns a new variable, set to a value in the current block. */
    public Variable variable(Value initial) {
        Variable variable = variable(body.typeOf(initial));
        variable.set(initial);
        return variable;
    }

    /** Returns a new variable, which must be set on every path before it is read. */
    public Variable variable(Type type) {
        return body.newVariable(body.given(type, "a type"));
    }

    /**
     * Returns a new root of a managed function, set to an i64 or a ptr and to the tag zero. It can be used wherever
     * control must have passed this place. The collector must ignore a word that is zero.
     */
    public Root root(Value word) {
        return new Root(body, word, i64(0), 0);
    }

    /**
     * Returns a new root for values of several kinds, which an i64 tag tells apart.
     *
     * @param firstReferenceTag a promise that the collector ignores the word if the tag, read as unsigned, is below
     *     this; where the tag is known to be, the root then costs nothing even across calls
     */
    public Root root(Value word, Value tag, long firstReferenceTag) {
        return new Root(body, word, tag, firstReferenceTag);
    }

    /**
     * Writes a loop over the roots of all functions that are waiting for this one on its thread, but not over its own.
     * The code gets the address of a root's word, which it may read and write, and the tag.
     */
    public void forEachRoot(BiConsumer<Value, Value> code) {
        Variable frame = variable(body.fixed(new Intrinsic(Op.ACTIVE_ROOTS)));
        Variable entry = variable(Type.PTR);
        Variable left = variable(Type.I64);
        Label nextFrame = implicitLabel("next_frame");
        Label nextRoot = implicitLabel("next_root");
        Label visit = implicitLabel("visit");
        Label exit = implicitLabel("after_roots");

        jump(nextFrame);
        enter(nextFrame);
        ifThen(eq(frame.get(), body.constant(Type.PTR, 0)), () -> jump(exit));
        left.set(load(Type.I64, offset(frame.get(), i64(RootFrame.COUNT))));
        entry.set(offset(frame.get(), i64(RootFrame.FIRST_ENTRY)));
        frame.set(load(Type.PTR, offset(frame.get(), i64(RootFrame.OUTER))));
        jump(nextRoot);
        enter(nextRoot);
        branch(eq(left.get(), i64(0)), nextFrame, visit);

        beginRound(visit, new OpenLoop(nextRoot, exit, null));
        Value word = entry.get();
        entry.set(offset(word, i64(RootFrame.ENTRY_BYTES)));
        left.set(sub(left.get(), i64(1)));
        code.accept(word, load(Type.I64, offset(word, i64(RootFrame.TAG))));
        endLoop();
    }

    // Plain blocks

    /** Returns a new, empty block. It can be jumped to before it is filled. */
    public Label label() {
        return body.newLabel(null, false);
    }

    /** Returns a new, empty block with a name for the text form and for errors. Names need not differ. */
    public Label label(String name) {
        return body.newLabel(name, false);
    }

    /**
     * Makes a block that has not ended the current one. Control does not fall into it: the block that was current stays
     * as it is, and can be entered again to finish it.
     */
    public void enter(Label label) {
        body.enter(label);
    }

    /** Returns the current block, which must not have ended. */
    public Label currentLabel() {
        return body.here();
    }

    /** Tells whether the current block has ended, so that nothing can be added until another is entered. */
    public boolean hasEnded() {
        return body.hasEnded();
    }

    /** Ends the current block with a jump. */
    public void jump(Label target) {
        body.jump(target);
    }

    /** Ends the current block with a branch on a bool. */
    public void branch(Value condition, Label ifTrue, Label ifFalse) {
        weightedBranch(condition, ifTrue, ifFalse, Branch.Source.ESTIMATED, 1, 1);
    }

    /** Ends the current block with a branch, and hints that its sides are taken in proportion to the weights. */
    public void branch(Value condition, Label ifTrue, Label ifFalse, double trueWeight, double falseWeight) {
        weightedBranch(
                condition, ifTrue, ifFalse, Branch.Source.HINTED, body.weight(trueWeight), body.weight(falseWeight));
    }

    /**
     * Returns a bool, and hints that it follows no pattern. This function's later branches on that very value, those of
     * the structured helpers too, become selects where that is possible.
     */
    public Value unpredictable(Value condition) {
        unpredictable.add(body.use(body.require(condition, Type.BOOL, "unpredictable")));
        return condition;
    }

    private void weightedBranch(Value condition, Label ifTrue, Label ifFalse, Branch.Source source, double... weights) {
        Node test = body.use(body.require(condition, Type.BOOL, "a branch"));
        If branch = new If(test, body.edgeTo(ifTrue), body.edgeTo(ifFalse), source);
        branch.setWeights(source, weights);
        if (unpredictable.contains(test)) {
            branch.setMispredictionRate(Branch.UNPREDICTABLE);
        }
        body.end(branch);
    }

    /** Starts a choice by an integer. Add the cases to the result, and end with {@link Cases#otherwise}. */
    public Cases switchOn(Value value) {
        return new Cases(body, value);
    }

    /** Ends the current block by returning a value for each of the function's results. */
    public void ret(Value... results) {
        body.end(new Return(body.use(results)));
    }

    /** Ends the current block with the promise that control never gets here. */
    public void unreachable() {
        body.end(new Unreachable());
    }

    // Structured helpers. Each stays on the caller's stack while its code runs, once for every level of nesting, and a
    // compiled frame grows with all that the JVM inlines into it. So the work is in methods that return before that.

    /** Writes code that runs if a bool is true. */
    public void ifThen(Value condition, Runnable then) {
        Label join = beginThen(condition);
        then.run();
        endArm(join, join);
    }

    /** Writes code for each value of a bool. */
    public void ifElse(Value condition, Runnable then, Runnable otherwise) {
        Arms arms = beginArms(condition);
        then.run();
        endArm(arms.join, arms.otherwise);
        otherwise.run();
        endArm(arms.join, arms.join);
    }

    /** Returns {@code left && right} for bools: the code that computes the right one runs only if the left is true. */
    public Value andThen(Value left, Supplier<Value> right) {
        return shortCircuit("andThen", false, left, right);
    }

    /** Returns {@code left || right} for bools: the code that computes the right one runs only if the left is false. */
    public Value orElse(Value left, Supplier<Value> right) {
        return shortCircuit("orElse", true, left, right);
    }

    /** The skipping edge gives a constant, so that jump threading sends it straight on where the result is tested. */
    private Value shortCircuit(String operation, boolean decisive, Value left, Supplier<Value> right) {
        body.require(left, Type.BOOL, operation);
        Variable result = variable(bool(decisive));
        Label undecided = implicitLabel(decisive ? "or_else" : "and_then");
        Label join = implicitLabel(decisive ? "after_or" : "after_and");
        branch(left, decisive ? join : undecided, decisive ? undecided : join);
        enter(undecided);
        Value second = right.get();
        if (!hasEnded()) {
            result.set(body.require(second, Type.BOOL, operation));
        }
        endArm(join, join);
        return result.get();
    }

    /** Writes a loop that goes round until its code breaks, returns or jumps out. */
    public void loop(Runnable code) {
        beginLoop();
        code.run();
        endLoop();
    }

    /** Writes a loop that computes a bool before each round, and ends when that is false. */
    public void whileLoop(Supplier<Value> condition, Runnable code) {
        beginWhile(condition);
        code.run();
        endLoop();
    }

    /** Writes a loop that counts a signed integer from {@code start} up to, but not including, {@code end}. */
    public void forLoop(Value start, Value end, Consumer<Value> code) {
        code.accept(beginFor(start, end));
        endLoop();
    }

    /** Ends the current block by leaving the innermost structured loop. */
    public void breakLoop() {
        jump(innermostLoop("breakLoop").exit);
    }

    /** Ends the current block by going on to the next round of the innermost structured loop. */
    public void continueLoop() {
        jump(innermostLoop("continueLoop").next);
    }

    private Label beginThen(Value condition) {
        Label taken = implicitLabel("then");
        Label join = implicitLabel("after_if");
        branch(condition, taken, join);
        enter(taken);
        return join;
    }

    private Arms beginArms(Value condition) {
        Label taken = implicitLabel("then");
        Arms arms = new Arms(implicitLabel("else"), implicitLabel("after_if"));
        branch(condition, taken, arms.otherwise);
        enter(taken);
        return arms;
    }

    /** Sends control on to a block, unless the code just written has left, and enters the block to write next. */
    private void endArm(Label target, Label next) {
        body.jumpUnlessEnded(target);
        enter(next);
    }

    private void beginLoop() {
        Label head = implicitLabel("loop");
        Label exit = implicitLabel("after_loop");
        jump(head);
        beginRound(head, new OpenLoop(head, exit, null));
    }

    private void beginWhile(Supplier<Value> condition) {
        Label head = implicitLabel("while");
        Label round = implicitLabel("do");
        Label exit = implicitLabel("after_loop");
        jump(head);
        enter(head);
        branch(condition.get(), round, exit);
        beginRound(round, new OpenLoop(head, exit, null));
    }

    /** Returns the counter's value in a round. */
    private Value beginFor(Value start, Value end) {
        body.requireIntegers("forLoop", start, end);
        Label head = implicitLabel("for");
        Label round = implicitLabel("do");
        Label step = implicitLabel("step");
        Label exit = implicitLabel("after_loop");
        Variable counter = variable(start);
        jump(head);
        enter(head);
        Value index = counter.get();
        branch(slt(index, end), round, exit);
        beginRound(round, new OpenLoop(step, exit, () -> {
            counter.set(unchecked().add(index, body.constant(index.type(), 1)));
            jump(head);
        }));
        return index;
    }

    private void beginRound(Label round, OpenLoop loop) {
        loops.push(loop);
        enter(round);
    }

    private void endLoop() {
        OpenLoop loop = loops.pop();
        body.jumpUnlessEnded(loop.next);
        if (loop.step != null) {
            enter(loop.next);
            loop.step.run();
        }
        enter(loop.exit);
    }

    private OpenLoop innermostLoop(String operation) {
        OpenLoop loop = loops.peek();
        if (loop == null) {
            throw body.misuse(operation + " is outside any loop");
        }
        return loop;
    }

    private Label implicitLabel(String name) {
        return body.newLabel(name, true);
    }

    FunctionDefinition finish() {
        Linkage linkage = attributes.contains(Attribute.INTERNAL) ? Linkage.INTERNAL : Linkage.EXPORTED;
        return new FunctionDefinition(name(), linkage, Attribute.traits(attributes), body.finish());
    }
}
