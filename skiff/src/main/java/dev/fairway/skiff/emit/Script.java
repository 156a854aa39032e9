package dev.fairway.skiff.emit;

import dev.fairway.ir.builder.AliasRegion;
import dev.fairway.ir.builder.Attribute;
import dev.fairway.ir.builder.Callee;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.ProgramBuilder;
import dev.fairway.ir.builder.Symbol;
import dev.fairway.skiff.layout.Layout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;

/** One Fairway program in the making. */
public final class Script {
    public final ProgramBuilder program = new ProgramBuilder();
    public final Session session;
    private final Map<Area, AliasRegion> regions = new EnumMap<>(Area.class);
    private final Map<String, FunctionBuilder> routines = new HashMap<>();
    private final Map<String, Symbol> strings = new HashMap<>();
    private final Map<String, Integer> nameCounts = new HashMap<>();

    public Script(Session session) {
        this.session = session;
    }

    AliasRegion region(Area area) {
        return regions.computeIfAbsent(area, unused -> program.region(area.name()));
    }

    /** Returns a name that is new in this program. It must hold a dot, so that it cannot be one of the C library's. */
    public String unique(String name) {
        int count = nameCounts.merge(name, 1, Integer::sum);
        return count == 1 ? name : name + "." + count;
    }

    /** Writes a routine when it is first called. */
    Callee callee(Routine routine) {
        FunctionBuilder function = routines.get(routine.name());
        if (function == null) {
            String name = "skiff." + routine.name();
            function = routine.collects()
                    ? program.function(name, routine.signature(), Attribute.INTERNAL)
                    : program.function(name, routine.signature(), Attribute.INTERNAL, Attribute.NO_COLLECT);
            routines.put(routine.name(), function);
            routine.body().accept(new Emitter(this, function));
        }
        return function;
    }

    /** A literal is an object outside the heap, which the collector leaves alone. */
    Symbol string(String text) {
        return strings.computeIfAbsent(text, unused -> {
            byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
            return program.global(unique("literal.string"), Layout.stringSize(bytes.length), Long.BYTES)
                    .putBytes(Layout.STRING_LENGTH, word(bytes.length))
                    .putBytes(Layout.STRING_BYTES, bytes)
                    .internal();
        });
    }

    /** So is a function that captures nothing. */
    public Symbol closure(FunctionBuilder function, int arity) {
        return program.global(unique("literal.function"), Layout.element(Layout.FIRST_CAPTURE), Long.BYTES)
                .putAddress(Layout.FUNCTION_CODE, function)
                .putBytes(Layout.FUNCTION_ARITY, word(arity))
                .constant()
                .internal();
    }

    private static byte[] word(long value) {
        return ByteBuffer.allocate(Long.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putLong(value)
                .array();
    }
}
