package dev.fairway.runtime.link;

import com.sun.jna.Function;
import com.sun.jna.Pointer;
import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.pipeline.Pipeline;
import dev.fairway.runtime.platform.Libraries;
import java.util.Map;

/** Makes and calls images of C functions. */
final class Images {
    static final CompileOptions OPTIONS = CompileOptions.defaults().withThreads(1);

    /** Has something in each part, and calls an import. */
    static final String OF_ALL_PARTS = """
            constant @table = i64 NUMBER, i64 7
            data @count = i64 0
            c function @get(%index: i64) -> i64 {
                %bad = ugt %index, 8
                branch %bad, fail, read
            fail:
                call c @abort()
                unreachable
            read:
                %old = atomic_add @count, i64 1
                %place = offset @table, %index
                %number = load i64 %place
                %sum = add %number, %old
                %result = add %sum, NUMBER
                return %result
            }
            """;

    private Images() {}

    static Unit unit(String text) {
        return Pipeline.optimize(Unit.of(Fir.parse("test.fir", text)), OPTIONS);
    }

    static Image load(CodeCache cache, String text) {
        return Image.load(cache, unit(text), Map.of(), OPTIONS, Libraries::findInProcess);
    }

    /** Returns an image whose {@code get(0)} first gives twice a number, and then counts up. */
    static Image numbered(CodeCache cache, int number) {
        return load(cache, OF_ALL_PARTS.replace("NUMBER", "" + number));
    }

    static long call(Image image, String function, Object... arguments) {
        return Function.getFunction(new Pointer(image.address(function))).invokeLong(arguments);
    }

    static long coldPart(Image image) {
        return image.functions().stream()
                .filter(function -> function.name().equals("get.cold"))
                .findFirst()
                .orElseThrow()
                .address();
    }
}
