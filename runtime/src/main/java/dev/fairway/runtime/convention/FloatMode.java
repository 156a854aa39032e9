package dev.fairway.runtime.convention;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.runtime.platform.LibcSymbol;
import dev.fairway.runtime.platform.LibcTypes;
import dev.fairway.runtime.platform.Platform;
import java.util.function.Supplier;

/** C code may change how floats are rounded, as by {@code fesetround}. Java counts on the default whenever it runs. */
public final class FloatMode {

    private FloatMode() {}

    /** Emits code that gives an i64 which is zero in the default mode. */
    private static Node changedBits(GraphEmitter code) {

        Folder values = code.values();
        Node saved = code.slot(Integer.BYTES);
        code.intrinsic(Op.SAVE_FLOAT_CONTROL, saved);
        Node mode = values.binary(Op.AND, code.load(Type.I32, saved, 0), Platform.floatModeMask());
        return values.convert(Op.ZEXT, Type.I64, values.binary(Op.XOR, mode, Platform.defaultFloatMode()));
    }

    public static void restoreDefault(GraphEmitter code) {
        code.rarely(code.isNotZero(changedBits(code)), () -> reset(code));
    }

    private static void reset(GraphEmitter code) {
        code.run(code.libc(LibcSymbol.FESETENV), code.pointer(LibcTypes.FE_DFL_ENV));
    }

    /** Emits a test of the mode. Reading it can take a third of a call's time, so the context may spare that. */
    public static Node isChanged(GraphEmitter code, Node context) {
        Node mayBe = Context.lacks(code, context, Context.DEFAULT_FLOATS);
        return code.isNotZero(code.unless(mayBe, code.i64(0), () -> changedBits(code)));
    }

    /** Emits code that runs in the default mode, after which the present one holds again. */
    public static Node[] inDefaultMode(GraphEmitter code, Node isChanged, Supplier<Node[]> work) {
        Node environment = code.slot(LibcTypes.FENV_BYTES);
        code.rarely(isChanged, () -> {
            code.run(code.libc(LibcSymbol.FEGETENV), environment);
            reset(code);
        });
        Node[] results = work.get();
        code.rarely(isChanged, () -> code.run(code.libc(LibcSymbol.FESETENV), environment));
        return results;
    }
}
