package dev.fairway.ir.builder;

import static dev.fairway.ir.Type.BOOL;
import static dev.fairway.ir.Type.F64;
import static dev.fairway.ir.Type.I32;
import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.PTR;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.ir.Signature;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.interpret.Interpreter;
import dev.fairway.ir.interpret.SimulatedHost;
import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.Unit;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BuilderTest {
    private static final Signature UNARY = Signature.of(I64).returns(I64);

    private final ProgramBuilder program = new ProgramBuilder();
    private final SimulatedHost host = new SimulatedHost();

    private Interpreter interpreter() {
        return new Interpreter(Unit.of(program.build()), host, Interpreter.Settings.DEFAULT.withOverflowChecks());
    }

    private long[] results(String function, long... inputs) {
        Interpreter interpreter = interpreter();
        return Arrays.stream(inputs)
                .map(input -> interpreter.call(function, input)[0])
                .toArray();
    }

    @Test
    void gcd() {
        FunctionBuilder f = program.function("gcd", Signature.of(I64, I64).returns(I64));
        Variable a = f.variable(f.parameter(0)), b = f.variable(f.parameter(1));
        f.whileLoop(() -> f.ne(b.get(), f.i64(0)), () -> {
            Value rest = f.urem(a.get(), b.get());
            a.set(b.get());
            b.set(rest);
        });
        f.ret(a.get());

        assertThat(interpreter().call("gcd", 84, 36)).containsExactly(12);
    }

    @Test
    void breakAndContinueBelongToTheInnermostLoop() {
        FunctionBuilder f = program.function("f", UNARY);
        Variable sum = f.variable(f.i64(0));
        f.forLoop(f.i64(0), f.parameter(0), i -> {
            f.ifThen(f.eq(i, f.i64(2)), f::continueLoop);
            Variable j = f.variable(f.i64(0));
            f.loop(() -> {
                f.ifThen(f.sge(j.get(), i), f::breakLoop);
                j.set(f.add(j.get(), f.i64(1)));
                sum.set(f.add(sum.get(), j.get()));
            });
            f.ifThen(f.eq(i, f.i64(4)), f::breakLoop);
        });
        f.ret(sum.get());

        assertThat(results("f", -1, 2, 3, 4, 99)).containsExactly(0, 1, 1, 7, 17);
    }

    @Test
    void constructsThatAlwaysLeaveNeedNothingAfterThem() {
        FunctionBuilder f = program.function("f", UNARY);
        f.forLoop(f.i64(0), f.parameter(0), i -> f.ret(f.i64(7)));
        f.ifElse(f.slt(f.parameter(0), f.i64(0)), () -> f.ret(f.i64(-1)), () -> f.ret(f.i64(0)));

        assertThat(results("f", -5, 0, 5)).containsExactly(-1, 0, 7);
    }

    @Test
    void aValueFromTheOnlySideThatGoesOnCanBeUsedAfterwards() {
        FunctionBuilder f = program.function("f", UNARY);
        Value[] quotient = new Value[1];
        f.ifElse(f.eq(f.parameter(0), f.i64(0)), f::trap, () -> quotient[0] = f.sdiv(f.i64(12), f.parameter(0)));
        f.ret(quotient[0]);

        assertThat(results("f", 4)).containsExactly(3);
    }

    @Test
    void blocksAreFilledInAnyOrderAndMayFormIrreducibleLoops() {
        FunctionBuilder f = program.function("f", UNARY);
        Label entry = f.currentLabel();
        Label increment = f.label("increment");
        Label twice = f.label("twice");
        Label exit = f.label("exit");
        Variable x = f.variable(I64);
        f.enter(exit);
        f.ret(x.get());
        f.enter(twice);
        x.set(f.mul(x.get(), f.i64(2)));
        f.branch(f.sgt(x.get(), f.i64(20)), exit, increment);
        f.enter(increment);
        x.set(f.add(x.get(), f.i64(1)));
        f.jump(twice);
        f.enter(entry);
        x.set(f.parameter(0));
        f.branch(f.trunc(x.get(), BOOL), increment, twice);

        assertThat(results("f", 1, 2)).containsExactly(22, 22);
    }

    @Test
    void anUnreachableLoopIsDropped() {
        FunctionBuilder f = program.function("f", UNARY);
        Variable x = f.variable(f.parameter(0));
        f.ret(x.get());
        f.enter(f.label("dead"));
        Label spin = f.label();
        f.ret(f.i64(0));
        f.enter(spin);
        x.set(f.add(x.get(), f.i64(1)));
        f.jump(spin);

        assertThat(Fir.print(program.build())).endsWith("entry:\n    return %0\n}\n");
    }

    @Test
    void aSwitchMixesCodeAndLabels() {
        FunctionBuilder f = program.function("f", UNARY);
        Variable result = f.variable(f.i64(0));
        Label early = f.label();
        f.switchOn(f.trunc(f.parameter(0), Type.I8))
                .when(3, () -> result.set(f.i64(30)))
                .when(255, early)
                .when(1, () -> f.ret(f.i64(10)))
                .otherwise(() -> result.set(f.i64(99)));
        f.ret(f.add(result.get(), f.i64(1)));
        f.enter(early);
        f.ret(result.get());

        assertThat(results("f", 3, -1, 1, 2)).containsExactly(31, 0, 10, 100);
    }

    @Test
    void functionsCallEachOtherBeforeTheyHaveBodies() {
        FunctionBuilder even = program.function("even", UNARY);
        FunctionBuilder odd = program.function("odd", UNARY, Attribute.INTERNAL);
        for (FunctionBuilder f : List.of(even, odd)) {
            f.ifThen(f.eq(f.parameter(0), f.i64(0)), () -> f.ret(f.i64(f == even ? 1 : 0)));
            f.ret(f.call(f == even ? odd : even, f.sub(f.parameter(0), f.i64(1))));
        }

        assertThat(results("even", 10, 7)).containsExactly(1, 0);
    }

    @Test
    void callsGoThroughTablesAndToCAndGiveSeveralResults() {
        Signature pair = Signature.of(I64).returns(I64, I64);
        FunctionBuilder split = program.function("split", pair);
        split.ret(split.udiv(split.parameter(0), split.i64(10)), split.urem(split.parameter(0), split.i64(10)));
        Global table =
                program.global("table", 16, 8).putBytes(0, new byte[] {5}).putAddress(8, split);
        Callee report =
                program.importCFunction("report", Signature.of(PTR).returns(I64).variadic());
        host.define("report", given -> new long[] {host.load(given[0], 4) + given[1] * given[2] + given[3]});
        FunctionBuilder f = program.function("f", UNARY);
        List<Value> digits = f.invoke(pair, f.load(PTR, f.offset(f.address(table), 8)), f.parameter(0));
        Value five = f.load(I64, f.address(table));
        f.ret(f.call(report, f.address(program.string("é!")), digits.get(0), digits.get(1), five));

        assertThat(results("f", 47)).containsExactly(0x21A9C3 + 28 + 5);
    }

    @Test
    void hintsPromisesAndMemoryReachTheProgram() {
        FunctionBuilder f = program.function("f", Signature.of(PTR, I32), Attribute.INTERNAL, Attribute.NO_INLINE);
        AliasRegion field = program.region("object").part("field");
        Value p = f.parameter(0).named("p");
        Value n = f.parameter(1).named("n");
        Value cell = f.slot(16, 16).named("cell");
        Value mark = f.stackSave().named("mark");
        f.store(p, f.unchecked().sdiv(f.load(I32, p, field).named("old"), n).named("q"), field);
        f.storeVolatile(p, f.loadVolatile(F64, p).named("v"));
        f.storeAtomic(p, f.loadAtomic(I64, p).named("a"));
        f.copy(cell, p, f.i64(1));
        f.move(cell, p, f.i64(2));
        f.fill(f.stackAllocate(f.i64(3)).named("more"), f.i8(255), f.i64(3));
        f.compareAndSwap(p, f.atomicAdd(p, n).named("sum"), f.atomicSwap(p, n).named("swapped"));
        f.fence();
        f.barrier();
        f.stackRestore(mark);
        f.ifThen(f.unlikely(f.eq(n, f.i32(1))), () -> {
            f.invoke(program.importCFunction("abort", Signature.of(), Attribute.NO_RETURN));
            f.unreachable();
        });
        Label exit = f.label("exit");
        Label choose = f.label("choose");
        f.branch(f.ne(p, f.ptr(0)), choose, exit, 3, 1);
        f.enter(choose);
        f.switchOn(n).weight(4).when(7, exit).otherwise(exit);
        f.enter(exit);
        f.ret();

        assertThat(Fir.print(program.build()))
                .containsSubsequence(
                        "region !field in !object",
                        "internal function @f(%p: ptr, %n: i32) no_inline",
                        "%cell = slot 16 align 16",
                        "%old = load i32 %p in !field",
                        "%q = sdiv %old, %n unchecked",
                        "store %p, %q in !field",
                        "%v = load f64 %p volatile\n    store %p, %v volatile",
                        "%a = load i64 %p atomic\n    store %p, %a atomic",
                        "copy %cell, %p, 1\n    move %cell, %p, 2",
                        "%more = stack_allocate 3\n    fill %more, -1, 3",
                        "%sum = atomic_add %p, %n\n    %swapped = atomic_swap %p, %n",
                        "compare_and_swap %p, %sum, %swapped\n    fence\n    barrier\n    stack_restore %mark",
                        "expect %",
                        ", false",
                        "call c @abort() no_return",
                        "choose, exit [0.75, 0.25]",
                        "7: exit [0.8]");
    }

    @Test
    void foldingIsOnUnlessItIsTurnedOff() {
        ProgramBuilder verbatim = ProgramBuilder.withoutFolding();
        for (ProgramBuilder each : List.of(program, verbatim)) {
            FunctionBuilder f = each.function("f", UNARY);
            f.ret(f.not(f.neg(f.add(f.i64(2), f.i64(3)))));
        }
        assertThat(Fir.print(program.build())).contains("return 4");
        assertThat(Fir.print(verbatim.build())).containsSubsequence("add i64 2, 3", "sub 0,", "xor", ", -1");
    }

    static Stream<String> mnemonics() {
        Set<Op.Shape> shapes = Set.of(Op.Shape.BINARY, Op.Shape.UNARY, Op.Shape.CONVERT, Op.Shape.DIVISION);
        return Stream.concat(
                Stream.of(Op.values()).filter(op -> shapes.contains(op.shape())).map(Op::mnemonic),
                Stream.of(Predicate.values()).map(Predicate::mnemonic));
    }

    @ParameterizedTest
    @MethodSource("mnemonics")
    void eachOperationHasAMethodOfItsName(String mnemonic) throws IllegalAccessException {
        List<String> printed = new ArrayList<>();
        for (Type first : Type.scalars()) {
            for (Type second : Type.scalars()) {
                ProgramBuilder each = ProgramBuilder.withoutFolding();
                FunctionBuilder f =
                        each.function("f", Signature.of(first, second).variadic());
                if (applies(f, mnemonic, second)) {
                    printed.add(Fir.print(each.build()));
                }
            }
        }
        assertThat(printed).isNotEmpty().allMatch(text -> text.contains("%r = " + mnemonic + " %0"));
    }

    private static boolean applies(FunctionBuilder f, String mnemonic, Type second) throws IllegalAccessException {
        Method method = Stream.of(FunctionBuilder.class.getMethods())
                .filter(each -> each.getName().equals(mnemonic)
                        && !List.of(each.getParameterTypes()).contains(long.class))
                .findFirst()
                .orElseThrow();
        Object[] operands = {
            f.parameter(0), List.of(method.getParameterTypes()).contains(Type.class) ? second : f.parameter(1)
        };
        try {
            Value result = ((Value) method.invoke(f, Arrays.copyOf(operands, method.getParameterCount()))).named("r");
            f.invoke(Signature.of(result.type()), f.ptr(0), result);
            f.ret();
            return true;
        } catch (InvocationTargetException e) {
            assertThat(e.getCause()).hasMessageContaining(mnemonic + " cannot take");
            return false;
        }
    }

    @Test
    void aVeryLongFunctionNeedsNoDeepStack() {
        FunctionBuilder f = program.function("f", UNARY);
        Variable count = f.variable(f.i64(0));
        f.ifThen(f.eq(f.parameter(0), f.i64(0)), f::trap);
        Value limit = f.sdiv(f.i64(60_000), f.parameter(0));
        for (int i = 0; i < 30_000; i++) {
            f.ifThen(f.slt(f.i64(i), limit), () -> count.set(f.add(count.get(), f.i64(1))));
        }
        f.ret(count.get());

        assertThat(results("f", 3)).containsExactly(20_000);
    }

    @Test
    void loopsNestAThousandDeep() {
        FunctionBuilder f = program.function("f", UNARY);
        Variable rounds = f.variable(f.i64(0));
        nest(f, rounds, 1000);
        f.ret(rounds.get());

        assertThat(results("f", 0, 1)).containsExactly(0, 1);
    }

    /** The later rounds run compiled, in frames of another size than the interpreter's. */
    @RepeatedTest(10)
    void nestedLoopsLeaveRoomOnTheStack() {
        FunctionBuilder f = program.function("f", UNARY);
        Variable rounds = f.variable(f.i64(0));
        nest(f, rounds, 1200);
        f.ret(rounds.get());

        assertThat(results("f", 1)).containsExactly(1);
    }

    private static void nest(FunctionBuilder f, Variable rounds, int depth) {
        if (depth == 0) {
            rounds.set(f.add(rounds.get(), f.i64(1)));
        } else {
            f.forLoop(f.i64(0), f.parameter(0), i -> nest(f, rounds, depth - 1));
        }
    }
}
