package dev.fairway.ir.builder;

import static dev.fairway.ir.Type.BOOL;
import static dev.fairway.ir.Type.I32;
import static dev.fairway.ir.Type.I64;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.Signature;
import dev.fairway.ir.SourcePosition;
import dev.fairway.ir.Type;
import dev.fairway.ir.text.Fir;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class MisuseTest {
    private final ProgramBuilder program = new ProgramBuilder();
    private final FunctionBuilder f =
            program.function("f", Signature.of(I32, BOOL).returns(I32));
    private final Value number = f.parameter(0);
    private final Value flag = f.parameter(1);

    private static void assertRefused(ThrowingCallable call, String cause) {
        assertThatThrownBy(call).isInstanceOf(FairwayException.class).hasMessageContainingAll("in function 'f'", cause);
    }

    @Test
    void aWrongTypeIsRefusedEvenIfFoldingWouldHideIt() {
        assertRefused(() -> f.mul(number, f.i64(0)), "mul cannot take (i32, i64)");
        assertRefused(() -> f.select(f.bool(true), number, flag), "select cannot take");
        assertRefused(() -> f.zext(number, I32), "zext cannot take (i32) and give i32");
        assertRefused(() -> f.load(I32, number), "the address of a load must be a ptr");
        assertRefused(() -> f.ifThen(number, () -> {}), "a branch needs a bool");
        assertRefused(() -> f.likely(number), "likely needs a bool");
        assertRefused(() -> f.switchOn(flag), "a switch needs an integer");
        assertRefused(() -> f.forLoop(number, f.i64(9), i -> {}), "forLoop needs two integers of one type");
        assertRefused(() -> f.variable(number).named("n").set(flag), "the i32 variable 'n' cannot be set to the bool");
        assertRefused(() -> f.ret(flag), "returns (i32), not (bool)");
        assertRefused(() -> f.vaStart(f.ptr(0)), "needs a variadic function");
        f.ret(number);
        assertThat(Fir.print(program.build())).endsWith("entry:\n    return %0\n}\n");
    }

    @Test
    void aNumberOutOfRangeIsRefused() {
        assertRefused(() -> f.i8(256), "256 does not fit in i8");
        assertRefused(() -> f.i16(-32_769), "does not fit in i16");
        assertRefused(() -> f.parameter(2), "there is no parameter 2");
        assertRefused(() -> f.slot(8, 3), "power of two");
        assertRefused(() -> f.slot(-1, 1), "a size must lie between");
        assertRefused(() -> f.expect(number, 0, Double.NaN), "a probability lies between");
        assertRefused(() -> f.branch(flag, f.label(), f.label(), -1, 1), "a weight must lie between");
    }

    @Test
    void aCallMustFitItsCallee() {
        Callee printf = program.importCFunction("printf", Signature.of(Type.PTR).variadic());
        assertRefused(() -> f.call(f, number), "'f' is (i32, bool) -> i32, but is given (i32)");
        assertRefused(() -> f.call(f, number, flag, flag), "but is given (i32, bool, bool)");
        assertRefused(() -> f.invoke(printf), "but is given ()");
        assertRefused(() -> f.invoke(printf, f.ptr(0), f.f32(1)), "widen it to f64");
        assertRefused(() -> f.call(printf, f.ptr(0)), "has 0 results; use invoke");
        assertRefused(() -> f.invoke(Signature.of(), number), "needs a ptr to call");
    }

    @Test
    void whatBelongsElsewhereIsRefused() {
        FunctionBuilder other = program.function("other", Signature.of(I32));
        ProgramBuilder stranger = new ProgramBuilder();
        assertRefused(() -> f.mul(other.parameter(0), f.i32(0)), "belongs to function 'other'");
        assertRefused(() -> f.ret(other.i32(1)), "belongs to function 'other'");
        assertRefused(() -> f.jump(other.label()), "belongs to function 'other'");
        assertRefused(() -> f.invoke(stranger.function("other", Signature.of())), "belongs to another program");
        assertRefused(() -> f.load(I32, f.ptr(0), stranger.region("r")), "belongs to another program");
    }

    @Test
    void anUnfinishedBlockIsNamed() {
        f.jump(f.label("forgotten"));
        assertRefused(program::build, "block 'forgotten' is unfinished");
    }

    @Test
    void fallingOffTheEndIsAnUnfinishedBlock() {
        f.ifThen(flag, () -> f.ret(number));
        assertRefused(program::build, "block 'after_if' is unfinished");
    }

    @Test
    void nothingFollowsTheEndOfABlock() {
        Label entry = f.currentLabel();
        assertRefused(() -> f.jump(entry), "cannot go back to the first block");
        assertRefused(f::breakLoop, "outside any loop");
        f.ret(number);
        assertThat(f.hasEnded()).isTrue();
        assertRefused(() -> f.add(number, number), "block 'entry' has ended");
        assertRefused(() -> f.enter(entry), "cannot be entered again");
    }

    @Test
    void aSwitchMustBeEndedOnceAndHaveDistinctKeys() {
        Cases cases = f.switchOn(number).when(-1, () -> {});
        assertRefused(() -> cases.when(0xFFFF_FFFFL, () -> {}), "is given twice");
        assertRefused(() -> cases.when(1L << 32, () -> {}), "does not fit in i32");
        assertRefused(() -> f.ret(number), "a switch is still open");
        cases.otherwise(f::trap);
        assertRefused(() -> cases.otherwise(f::trap), "already ended");
    }

    @Test
    void aValueThatEscapesFromABranchIsRefusedAtItsUseEvenIfItFolded() {
        Value[] inner = new Value[1];
        f.ifThen(flag, () -> inner[0] = f.sub(number, number).named("zero"));
        assertRefused(() -> f.ret(inner[0]), "the i32 value 'zero' does not dominate its use in block 'after_if'");
    }

    @Test
    void anEdgeThatLaterBypassesADefinitionIsFoundByBuild() {
        Label define = f.label("define");
        Label bypass = f.label("bypass");
        Label use = f.label("use");
        f.branch(flag, define, bypass);
        f.enter(define);
        Value zero = f.sub(number, number);
        f.jump(use);
        f.enter(use);
        f.ret(zero);
        f.enter(bypass);
        f.jump(use);
        assertRefused(program::build, "the i32 value from sub does not dominate its use in block 'use'");
    }

    @Test
    void aVariableThatWasNeverSetIsRefusedAtTheRead() {
        assertRefused(f.variable(I64)::get, "the i64 variable number 0 is read on a path on which it has not been set");
    }

    @Test
    void aVariableThatOnePathLeavesUnsetIsFoundEvenIfItsValueFoldedAway() {
        f.variable(number);
        Variable x = f.variable(I32).named("x");
        f.ifThen(flag, () -> x.set(number));
        f.ret(f.mul(x.get(), f.i32(0)));
        assertRefused(program::build, "variable 'x' is read on a path on which it has not been set");
    }

    @Test
    void nothingChangesAProgramThatHasBeenBuilt() {
        Variable x = f.variable(number);
        Global global = program.global("g", 8, 8);
        f.ret(number);
        program.build();
        List<ThrowingCallable> calls =
                List.of(() -> f.i32(1), f::label, x::get, () -> number.named("n"), () -> f.slot(1, 1), f::trap);
        calls.forEach(call -> assertRefused(call, "already been built"));
        assertThatThrownBy(() -> global.putBytes(0, new byte[1])).hasMessageContaining("already been built");
        assertThatThrownBy(() -> program.function("h", Signature.of())).hasMessageContaining("already been built");
        assertThatThrownBy(program::build).hasMessageContaining("already been built");
    }

    @Test
    void namesAndDataAreChecked() {
        Global global = program.global("g", 16, 8).putAddress(4, f);
        assertThat(program.importData("stdout")).isEqualTo(program.importData("stdout"));
        assertThatThrownBy(() -> program.importCFunction("f", Signature.of())).hasMessageContaining("else named 'f'");
        assertThatThrownBy(() -> program.global("", 1, 1)).hasMessageContaining("cannot be empty");
        assertThatThrownBy(() -> global.putBytes(15, new byte[2]))
                .hasMessageContaining("do not lie within the first 16");
        assertThatThrownBy(() -> global.putBytes(11, new byte[2])).hasMessageContaining("overlap the address at 4");
    }

    /** Each operation, with null for one argument after another, and something harmless for the rest. */
    @Test
    void aNullArgumentIsMisuse() throws ReflectiveOperationException {
        List<String> crashes = new ArrayList<>();
        int tried = 0;
        for (Method method : FunctionBuilder.class.getMethods()) {
            Class<?>[] types = method.getParameterTypes();
            for (int hole = 0; hole < types.length; hole++) {
                ProgramBuilder builder = new ProgramBuilder();
                FunctionBuilder function =
                        builder.function("f", Signature.of(I64).returns(I64));
                Map<Class<?>, Object> samples = Map.of(
                        Value.class,
                        function.parameter(0),
                        Value[].class,
                        new Value[] {function.parameter(0)},
                        Type.class,
                        I64,
                        Label.class,
                        function.label(),
                        Callee.class,
                        function,
                        Symbol.class,
                        function,
                        Signature.class,
                        function.signature(),
                        AliasRegion.class,
                        builder.region("r"),
                        SourcePosition.class,
                        new SourcePosition("a", 1, 1));
                if (!samples.containsKey(types[hole])) {
                    continue;
                }
                Object[] arguments = new Object[types.length];
                Arrays.setAll(arguments, i -> types[i].isPrimitive() ? (Object) 1 : samples.get(types[i]));
                arguments[hole] = types[hole].isArray() ? new Value[] {null} : null;
                Throwable thrown = catchThrowable(() -> method.invoke(function, arguments));
                tried++;
                if (thrown == null || !(thrown.getCause() instanceof FairwayException)) {
                    crashes.add(method.getName() + "#" + hole);
                }
            }
        }
        assertThat(tried).isGreaterThan(200);
        assertThat(crashes).isEmpty();
    }

    @Test
    void aMistakeNamesThePositionAtWhichItWasMade() {
        ProgramBuilder builder = new ProgramBuilder();
        FunctionBuilder function = builder.function("f", Signature.of(I64).returns(I64));
        Label unfinished = function.label();
        Label other = function.label();
        function.branch(function.eq(function.parameter(0), function.i64(0)), unfinished, other);
        function.enter(unfinished);
        function.at(new SourcePosition("q.lox", 9, 1));
        assertThatThrownBy(() -> function.load(I64, function.parameter(0)))
                .hasMessage("q.lox:9:1: in function 'f': the address of a load must be a ptr, not i64");

        function.enter(other);
        function.at(new SourcePosition("q.lox", 20, 1));
        function.ret(function.i64(0));
        assertThatThrownBy(builder::build).hasMessageStartingWith("q.lox:9:1: ").hasMessageContaining("unfinished");
    }

    @Test
    void oneNameIsOneRegion() {
        ProgramBuilder builder = new ProgramBuilder();
        assertThat(builder.region("object").part("field"))
                .isSameAs(builder.region("object").part("field"));
        assertThat(builder.region("object")).isNotSameAs(builder.region("other"));
    }
}
