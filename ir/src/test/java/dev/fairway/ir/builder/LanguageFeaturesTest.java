package dev.fairway.ir.builder;

import static dev.fairway.ir.Type.I32;
import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.PTR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fairway.ir.Convention;
import dev.fairway.ir.FairwayException;
import dev.fairway.ir.Signature;
import dev.fairway.ir.SourcePosition;
import dev.fairway.ir.TrapException;
import dev.fairway.ir.TrapReason;
import dev.fairway.ir.graph.TrapSite;
import dev.fairway.ir.interpret.Interpreter;
import dev.fairway.ir.interpret.SimulatedHost;
import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.Unit;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** What the builder has for a language's errors, calls and collector, run on the interpreter. */
class LanguageFeaturesTest {
    private static final Signature UNARY = Signature.of(I64).returns(I64);

    private final ProgramBuilder program = new ProgramBuilder();
    private final FunctionBuilder f = program.function("f", UNARY);
    private final Value x = f.parameter(0);

    private static SourcePosition line(int number) {
        return new SourcePosition("script", number, 5);
    }

    private Interpreter interpreter() {
        Interpreter.Settings settings = Interpreter.Settings.DEFAULT.withOverflowChecks();
        return new Interpreter(Unit.of(program.build()), new SimulatedHost(), settings);
    }

    private static void assertTraps(Interpreter interpreter, long input, TrapSite site, long value) {
        assertThatThrownBy(() -> interpreter.call("f", input)).isInstanceOfSatisfying(TrapException.class, trap -> {
            assertThat(new TrapSite(
                            trap.reason(), trap.function(), trap.position().orElse(null), trap.code()))
                    .isEqualTo(site);
            assertThat(trap.value()).isEqualTo(value);
        });
    }

    private static void assertRefused(ThrowingCallable call, String cause) {
        assertThatThrownBy(call).isInstanceOf(FairwayException.class).hasMessageContaining(cause);
    }

    @Test
    void eachCheckTrapsAtThePositionThatWasSetLast() {
        f.at(line(1));
        Value above = f.checkedAdd(x, f.i64(1));
        f.at(line(2));
        Value below = f.checkedSub(x, f.i64(1));
        f.at(line(3));
        Value product = f.checkedMul(above, below);
        f.at(line(4));
        f.checkBounds(f.trunc(x, I32), f.i32(10));
        f.at(line(5));
        f.ifThen(f.eq(x, f.i64(9)), () -> f.trap(42, product));
        f.at(line(6));
        f.ret(f.sdiv(product, x));

        Interpreter interpreter = interpreter();
        assertThat(interpreter.call("f", 5)).containsExactly(4);
        assertTraps(interpreter, Long.MAX_VALUE, new TrapSite(TrapReason.OVERFLOW, "f", line(1), 0), 0);
        assertTraps(interpreter, Long.MIN_VALUE, new TrapSite(TrapReason.OVERFLOW, "f", line(2), 0), 0);
        assertTraps(interpreter, 1L << 32, new TrapSite(TrapReason.OVERFLOW, "f", line(3), 0), 0);
        assertTraps(interpreter, 10, new TrapSite(TrapReason.OUT_OF_BOUNDS, "f", line(4), 0), 10);
        assertTraps(interpreter, -7, new TrapSite(TrapReason.OUT_OF_BOUNDS, "f", line(4), 0), -7);
        assertTraps(interpreter, 9, new TrapSite(TrapReason.EXPLICIT, "f", line(5), 42), 80);
        assertTraps(interpreter, 0, new TrapSite(TrapReason.DIVISION_BY_ZERO, "f", line(6), 0), 0);
    }

    @Test
    void aStackOverflowHasTheFunctionsFirstPosition() {
        f.at(line(1));
        f.at(line(2));
        f.store(f.slot(1 << 20, 8), x);
        f.ret(f.call(f, x));
        assertTraps(interpreter(), 0, new TrapSite(TrapReason.STACK_OVERFLOW, "f", line(1), 0), 0);
    }

    @Test
    void aCheckIsAColdBranchUnlessItCannotFail() {
        f.checkBounds(f.and(x, f.i64(7)), f.i64(8));
        f.ret(f.checkedMul(x, f.checkedAdd(f.and(x, f.i64(255)), f.i64(1))));
        assertThat(Fir.print(program.build()))
                .containsOnlyOnce("branch")
                .containsSubsequence("mul_overflows", "failed, passed [rest, 0.9995]");
    }

    @Test
    void aCaughtTrapCanBeHandledOrRaisedAgainFromItsOwnSite() {
        FunctionBuilder inner = program.function("inner", UNARY, Attribute.NO_RETURN);
        inner.at(line(7));
        inner.trap(3, inner.parameter(0));

        Outcome outcome = f.tryCall(inner, x);
        f.ifThen(f.and(outcome.trapped(), f.slt(x, f.i64(0))), () -> f.rethrow(outcome.error(), outcome.value()));
        Value described = f.add(f.mul(outcome.code(), f.i32(100)), outcome.reason());
        f.ret(f.add(f.add(outcome.results().get(0), outcome.value()), f.sext(described, I64)));

        Interpreter interpreter = interpreter();
        assertThat(interpreter.call("f", 20)).containsExactly(320 + TrapReason.EXPLICIT.ordinal());
        assertTraps(interpreter, -1, new TrapSite(TrapReason.EXPLICIT, "inner", line(7), 3), -1);
    }

    @Test
    void tailCallsByNameAndThroughATableTakeNoStack() {
        FunctionBuilder other = program.function("other", UNARY);
        Global table = program.global("table", 8, 8).putAddress(0, other);
        f.store(f.slot(1 << 20, 8), x);
        f.ifThen(f.eq(x, f.i64(0)), () -> f.ret(f.i64(-1)));
        f.tailCall(UNARY, f.load(PTR, f.address(table)), x);
        other.tailCall(f, other.sub(other.parameter(0), other.i64(1)));
        assertThat(interpreter().call("f", 1000)).containsExactly(-1);
    }

    @Test
    void aCollectorUpdatesTheRootsOfEveryCaller() {
        FunctionBuilder collect = program.function("collect", Signature.of());
        collect.forEachRoot((word, tag) -> {
            collect.ifThen(collect.eq(tag, collect.i64(1)), collect::continueLoop);
            collect.store(word, collect.add(collect.load(I64, word), collect.i64(100)));
        });
        collect.ret();

        FunctionBuilder inner = program.function("inner", UNARY);
        Root held = inner.root(inner.parameter(0));
        inner.invoke(collect);
        inner.ret(held.get());

        Root number = f.root(f.i64(0), f.i64(1), 0);
        Root reference = f.root(x, f.i64(2), 2);
        number.set(f.i64(30));
        Value result = f.call(inner, f.i64(4));
        f.ret(f.add(f.add(number.get(), reference.get()), f.add(result, reference.tag())));
        assertThat(interpreter().call("f", 5000)).containsExactly(30 + 5100 + 104 + 2);
    }

    @Test
    void theInterpreterReportsACollectionThatACallRuledOut() {
        FunctionBuilder collect = program.function("collect", Signature.of(), Attribute.NO_COLLECT);
        collect.forEachRoot((word, tag) -> {});
        collect.ret();
        f.invoke(collect);
        f.ret(x);
        Interpreter interpreter = interpreter();
        assertRefused(() -> interpreter.call("f", 0), "cannot collect");
    }

    @Test
    void anImportKeepsItsConventionAndARedefinableFunctionItsSecrets() {
        FunctionBuilder changing = program.function("changing", UNARY, Attribute.REDEFINABLE, Attribute.PURE);
        changing.ret(changing.parameter(0));
        f.ret(f.call(changing, f.call(program.importFunction("earlier", UNARY, Attribute.NO_COLLECT), x)));
        assertThat(Fir.print(program.build()))
                .contains("= call @earlier(%0) -> i64 no_collect\n", "= call @changing(%1)\n", "pure redefinable {");
    }

    @Test
    void misuseIsRefused() {
        Signature inC = UNARY.withConvention(Convention.C);
        FunctionBuilder c = program.function("c", inC);
        assertRefused(() -> f.checkedAdd(f.i8(1), f.i8(2)), "add_overflows cannot take (i8, i8)");
        assertRefused(() -> f.checkBounds(x, f.i32(2)), "checkBounds needs two integers of one type");
        assertRefused(() -> f.trap(1, f.i32(2)), "trap needs a i64");
        assertRefused(() -> f.tailCall(c, x), "between managed code and C");
        assertRefused(() -> f.tailCall(Signature.of(), f.ptr(0)), "needs the results of");
        assertRefused(() -> c.tryCall(f, c.i64(0)), "a catching call needs a managed function");
        assertRefused(() -> f.root(f.f64(1)), "a root holds an i64 or a ptr, not f64");
        assertRefused(() -> f.root(x).set(f.ptr(0), x), "this root needs a i64");
        assertRefused(() -> c.root(c.i64(0)), "needs a managed function");
        assertRefused(() -> program.function("d", inC, Attribute.REDEFINABLE), "only a managed function");
        assertThatThrownBy(() -> new SourcePosition("script", -1, 0))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("cannot be line -1");

        List<Root> inOneArm = new ArrayList<>();
        f.ifThen(f.eq(x, f.i64(0)), () -> inOneArm.add(f.root(x)));
        assertRefused(() -> inOneArm.get(0).get(), "does not dominate");
    }
}
