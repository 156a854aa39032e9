package dev.fairway.llvm.type;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Lanes;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A type of LLVM's. Types are interned, so they are compared by identity, and all pointers are one type.
 *
 * <p>A value is carried by a list of the graph's values, its <em>parts</em>:
 *
 * <ul>
 *   <li>An integer of up to 64 bits has one part, of the narrowest type that holds it; a wider one has an i64 for each
 *       64 bits, lowest first. <b>The bits above the integer's width are always zero.</b>
 *   <li>A float that the graph lacks has the parts of the integer with its bits.
 *   <li>A vector of numbers that fills 128 bits has one vector of the graph, and a larger one has one for each 256. So
 *       has one of integers that fills 32 or 64 bits, whose further lanes mean nothing.
 *   <li>Any other vector, an array or a struct has the parts of its members, in order.
 *   <li>An aggregate that would have more than {@link #MAX_PARTS} {@linkplain #staysInMemory stays in memory}: its one
 *       part is the address of a private copy.
 * </ul>
 */
public final class LlvmType {
    public static final int MAX_PARTS = 64;
    /** LLVM's vectoriser loads up to eight interleaved vectors of 32 bytes as one. */
    public static final int MAX_LANES = 256;

    public static final int MAX_INTEGER_BITS = 64 * MAX_PARTS;

    private static final int MAX_SHOWN = 100;
    private static final LlvmType[] NARROW_INTEGERS =
            IntStream.rangeClosed(1, Long.SIZE).mapToObj(LlvmType::newInteger).toArray(LlvmType[]::new);
    private static final Map<Integer, LlvmType> WIDE_INTEGERS = new ConcurrentHashMap<>();

    public static final LlvmType VOID = scalar(Kind.NO_VALUE, "void", 0);
    public static final LlvmType LABEL = scalar(Kind.NO_VALUE, "label", 0);
    public static final LlvmType METADATA = scalar(Kind.NO_VALUE, "metadata", 0);
    public static final LlvmType POINTER = scalar(Kind.POINTER, "ptr", 64, Type.PTR);
    public static final LlvmType FLOAT = scalar(Kind.FLOAT, "float", 32, Type.F32);
    public static final LlvmType DOUBLE = scalar(Kind.FLOAT, "double", 64, Type.F64);
    public static final LlvmType HALF = scalar(Kind.FLOAT, "half", 16, Type.I16);
    public static final LlvmType X86_FP80 = scalar(Kind.FLOAT, "x86_fp80", 80, Type.I64, Type.I64);
    public static final LlvmType FP128 = scalar(Kind.FLOAT, "fp128", 128, Type.I64, Type.I64);
    public static final LlvmType I1 = integer(1);
    public static final LlvmType I8 = integer(8);
    public static final LlvmType I32 = integer(32);
    public static final LlvmType I64 = integer(64);
    public static final LlvmType I128 = integer(128);

    /** The families of types. */
    public enum Kind {
        NO_VALUE,
        INTEGER,
        FLOAT,
        /** A float that takes up room in a struct, but with which nothing can be computed. */
        FOREIGN_FLOAT,
        POINTER,
        VECTOR,
        ARRAY,
        STRUCT,
        /** A named struct whose members are not known, or not yet. */
        OPAQUE,
        FUNCTION
    }

    private Kind kind;
    private final String name;
    private final int bits;
    private long count;
    private List<LlvmType> members;
    private boolean packedOrVariadic;
    private boolean isNative;

    // Aggregates and vectors get these from DataLayout, before their first use.
    Type[] parts = {};
    DataLayout.@Nullable Shape shape;

    LlvmType(Kind kind, String name, int bits, long count, List<LlvmType> members, boolean packedOrVariadic) {
        this.kind = kind;
        this.name = name;
        this.bits = bits;
        this.count = count;
        this.members = members;
        this.packedOrVariadic = packedOrVariadic;
    }

    static LlvmType scalar(Kind kind, String name, int bits, Type... parts) {
        LlvmType type = new LlvmType(kind, name, bits, 0, List.of(), false);
        type.parts = parts;
        type.isNative =
                bits > 1 && parts.length == 1 && parts[0].bits() == bits && parts[0].isFloat() == (kind == Kind.FLOAT);
        return type;
    }

    /** Returns the integer type of a width from 1 to {@link #MAX_INTEGER_BITS}. */
    public static LlvmType integer(int bits) {
        return bits <= Long.SIZE
                ? NARROW_INTEGERS[bits - 1]
                : WIDE_INTEGERS.computeIfAbsent(bits, LlvmType::newInteger);
    }

    private static LlvmType newInteger(int bits) {
        Type[] parts = new Type[(bits + Long.SIZE - 1) / Long.SIZE];
        Type carrier =
                bits == 1 ? Type.BOOL : bits <= 8 ? Type.I8 : bits <= 16 ? Type.I16 : bits <= 32 ? Type.I32 : Type.I64;
        Arrays.fill(parts, carrier);
        return scalar(Kind.INTEGER, "i" + bits, bits, parts);
    }

    /** Gives a named struct the members of a literal one. */
    void defineAs(LlvmType literal) {
        kind = Kind.STRUCT;
        count = literal.count;
        members = literal.members;
        packedOrVariadic = literal.packedOrVariadic;
    }

    public Kind kind() {
        return kind;
    }

    public boolean isInteger() {
        return kind == Kind.INTEGER;
    }

    public boolean isFloat() {
        return kind == Kind.FLOAT;
    }

    public boolean isVector() {
        return kind == Kind.VECTOR;
    }

    /** Tells whether this is a vector of the graph's numbers, whose lanes fill a power of two of bits. */
    public boolean isRegularVector() {
        return isVector() && lane().isNative() && lane() != POINTER && Long.bitCount(count) == 1;
    }

    /** Tells whether this is a vector whose parts are vectors, and not its lanes. */
    public boolean hasVectorParts() {
        return isVector() && parts.length > 0 && parts[0].isVector();
    }

    /** Returns the graph's vectors in which a regular vector is computed, whatever its parts are. */
    public Type carrier() {
        return Type.vector(lane().part(0), bits > Lanes.NARROW ? Lanes.WIDE : Lanes.NARROW);
    }

    public int carrierCount() {
        return Math.max(1, bits / Lanes.WIDE);
    }

    public boolean isAggregate() {
        return kind == Kind.ARRAY || kind == Kind.STRUCT;
    }

    /** Tells whether this is a scalar that is exactly one of the graph's types, and not bool. */
    public boolean isNative() {
        return isNative;
    }

    /** Returns the width of a scalar or a vector; zero for other types. */
    public int bits() {
        return bits;
    }

    /** Returns how many members a vector, an array or a struct has. */
    public long count() {
        return count;
    }

    public LlvmType member(long index) {
        return members.get(kind == Kind.STRUCT ? (int) index : 0);
    }

    /** Returns the element type of a vector, and any other type itself. */
    public LlvmType lane() {
        return kind == Kind.VECTOR ? members.get(0) : this;
    }

    public boolean isPacked() {
        return packedOrVariadic;
    }

    public LlvmType result() {
        return members.get(0);
    }

    public List<LlvmType> parameters() {
        return members.subList(1, members.size());
    }

    public boolean isVariadic() {
        return packedOrVariadic;
    }

    public int partCount() {
        return parts.length;
    }

    public Type part(int index) {
        return parts[index];
    }

    public boolean staysInMemory() {
        return shape != null && shape.staysInMemory();
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        print(text);
        return text.length() > MAX_SHOWN ? text.substring(0, MAX_SHOWN) + "..." : text.toString();
    }

    private void print(StringBuilder text) {
        if (!name.isEmpty() || text.length() > MAX_SHOWN) {
            text.append(name);
        } else if (kind == Kind.STRUCT) {
            print(text, isPacked() ? "<{ " : "{ ", members, isPacked() ? " }>" : " }");
        } else if (kind == Kind.FUNCTION) {
            result().print(text);
            print(text, " (", parameters(), !isVariadic() ? ")" : parameters().isEmpty() ? "...)" : ", ...)");
        } else {
            print(text, (isVector() ? "<" : "[") + count + " x ", members, isVector() ? ">" : "]");
        }
    }

    private static void print(StringBuilder text, String open, List<LlvmType> types, String close) {
        text.append(open);
        for (int i = 0; i < types.size(); i++) {
            types.get(i).print(text.append(i > 0 ? ", " : ""));
        }
        text.append(close);
    }
}
