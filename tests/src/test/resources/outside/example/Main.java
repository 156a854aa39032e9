package example;

import static dev.fairway.ir.Type.I64;

import dev.fairway.ir.Signature;
import dev.fairway.ir.TrapException;
import dev.fairway.ir.builder.Callee;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.ProgramBuilder;
import dev.fairway.runtime.Code;
import dev.fairway.runtime.Jit;
import java.util.function.LongBinaryOperator;

/** Builds a function that divides and hands the quotient to Java, and calls it through two interfaces. */
public final class Main {
    interface Report {
        long quotient(long value);
    }

    interface Division {
        long divide(long dividend, long divisor);
    }

    private Main() {}

    public static void main(String[] arguments) {
        ProgramBuilder program = new ProgramBuilder();
        Callee report = program.importCFunction("report", Signature.of(I64).returns(I64));
        FunctionBuilder f = program.function("divide", Signature.of(I64, I64).returns(I64));
        f.ret(f.call(report, f.sdiv(f.parameter(0), f.parameter(1))));

        Report print = value -> {
            System.out.println("Java got " + value);
            return value + 1;
        };
        try (Jit jit = Jit.builder().hostFunction("report", Report.class, print).build();
                Code code = jit.compile(program.build())) {
            System.out.println(code.function("divide", LongBinaryOperator.class).applyAsLong(84, 12));
            code.function("divide", Division.class).divide(1, 0);
        } catch (TrapException e) {
            System.out.println("trap in " + e.function());
        }
        System.out.println("named module: " + Jit.class.getModule().isNamed());
    }
}
