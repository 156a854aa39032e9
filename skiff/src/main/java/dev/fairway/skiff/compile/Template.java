package dev.fairway.skiff.compile;

import dev.fairway.ir.SourcePosition;
import dev.fairway.ir.builder.Global;
import dev.fairway.skiff.emit.Area;
import dev.fairway.skiff.emit.Dynamic;
import dev.fairway.skiff.emit.Emitter;
import dev.fairway.skiff.emit.Script;
import dev.fairway.skiff.layout.HeapLayout;
import dev.fairway.skiff.layout.Shapes;
import dev.fairway.skiff.layout.Tag;
import dev.fairway.skiff.routine.ArrayRoutines;
import dev.fairway.skiff.routine.TemplateRoutines;
import dev.fairway.skiff.syntax.Expression;
import dev.fairway.skiff.syntax.Expression.Literal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Turns a literal array or map, with all those inside it, into {@linkplain TemplateRoutines data}. Only what is not
 * constant takes code, and one root holds all of that.
 */
final class Template {
    /** Up to this many elements, keys and values, or twice that with those inside, code that stores them is quicker. */
    private static final int MAX_WRITTEN_OUT = 32;

    private final ScriptCompiler compiler;
    private final Emitter e;
    private final Global data;
    private final List<Expression> holes = new ArrayList<>();
    private int end = HeapLayout.VALUE_BYTES;

    private Template(ScriptCompiler compiler, Emitter e, int size) {
        this.compiler = compiler;
        this.e = e;
        data = e.script
                .program
                .global(e.script.unique("literal.template"), end + size, Long.BYTES)
                .constant()
                .internal();
    }

    static boolean suits(Emitter e, Expression literal) {
        return items(literal).size() > MAX_WRITTEN_OUT
                || size(literal) > HeapLayout.element(2 * MAX_WRITTEN_OUT)
                || !e.writesOut();
    }

    /** Takes what compiles the other expressions, which it is given from left to right. */
    static Dynamic build(
            ScriptCompiler compiler,
            Emitter e,
            SourcePosition at,
            Expression literal,
            Function<Expression, Dynamic> others) {
        Template template = new Template(compiler, e, size(literal));
        template.putContainer(0, literal);
        e.at(at);
        List<Expression> holes = template.holes;
        Supplier<Dynamic> values = holes.isEmpty()
                ? () -> e.value(Tag.NIL)
                : ArrayRoutines.filled(e, e.f.i64(holes.size()), e.value(Tag.NIL));
        for (int i = 0; i < holes.size(); i++) {
            Dynamic value = others.apply(holes.get(i));
            e.storeValue(Area.MIXED, ArrayRoutines.mixedElement(e, values.get().payload(), e.f.i64(i)), value);
        }
        e.at(at);
        return Emitter.result(e.invoke(TemplateRoutines.BUILD, values.get(), e.f.address(template.data)));
    }

    private static List<Expression> items(Expression container) {
        return container instanceof Expression.NewMap map
                ? map.keysAndValues()
                : ((Expression.NewArray) container).elements();
    }

    /** A map whose keys may be wrong is built by itself, so that an error names its place. */
    private static boolean isInner(Expression item) {
        if (item instanceof Expression.NewMap map) {
            return IntStream.range(0, map.keysAndValues().size() / 2)
                    .allMatch(i -> map.keysAndValues().get(2 * i) instanceof Literal key
                            && key.value() != null
                            && !(key.value() instanceof Double));
        }
        return item instanceof Expression.NewArray;
    }

    private static int size(Expression container) {
        int size = HeapLayout.element(items(container).size());
        for (Expression item : items(container)) {
            size += isInner(item) ? size(item) : 0;
        }
        return size;
    }

    private void putContainer(int offset, Expression container) {
        int shape = container instanceof Expression.NewMap map ? compiler.shapeOf(map) : Shapes.DICTIONARY;
        List<Expression> items =
                shape == Shapes.DICTIONARY ? items(container) : ((Expression.NewMap) container).values();
        int row = end;
        end += HeapLayout.element(items.size());
        put(offset, container instanceof Expression.NewMap ? Tag.MAP : Tag.ARRAY, row - offset);
        data.putBytes(row, Script.word(((long) shape << Integer.SIZE) + items.size()));
        for (int i = 0; i < items.size(); i++) {
            putItem(row + HeapLayout.element(i), items.get(i));
        }
    }

    private void putItem(int offset, Expression item) {
        if (isInner(item)) {
            putContainer(offset, item);
        } else if (!(item instanceof Literal literal)) {
            put(offset, Tag.PART, holes.size());
            holes.add(item);
        } else if (literal.value() instanceof String text) {
            put(offset, Tag.STRING, 0);
            data.putAddress(offset + HeapLayout.PAYLOAD, e.script.string(text));
        } else {
            put(offset, Tag.ofScalar(literal.value()), Tag.payloadOf(literal.value()));
        }
    }

    private void put(int offset, Tag tag, long payload) {
        data.putBytes(offset + HeapLayout.PAYLOAD, Script.word(payload))
                .putBytes(offset + HeapLayout.TAG, Script.word(tag.ordinal()));
    }
}
