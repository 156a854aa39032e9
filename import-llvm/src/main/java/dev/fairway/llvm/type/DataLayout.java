package dev.fairway.llvm.type;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Lanes;
import dev.fairway.llvm.syntax.LlvmLexer;
import dev.fairway.llvm.syntax.Unsupported;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Sizes, alignments and offsets. They follow the module's {@code target datalayout}, since LLVM's releases differ on
 * how an i128 is aligned; without one, every scalar has its natural alignment.
 */
public final class DataLayout {
    private static final long MAX_SIZE = 1L << 47;
    private static final Pattern ENTRY = Pattern.compile("([ifp])(\\d{0,4}):(\\d{1,4})(?::(\\d{1,4}))?(?::\\d+)*");

    private final LlvmLexer lexer;

    /** The alignments of integers of up to 8, 16, 32 and 64 bits, and of wider ones. */
    private final int[] integerAlignments = {1, 2, 4, 8, 16};

    private int doubleAlignment = 8;

    /**
     * A scalar or a vector within a value.
     *
     * @param offset in bytes, from the start of the value in memory
     * @param firstPart its place among the value's parts
     */
    public record Leaf(LlvmType type, long offset, int firstPart) {}

    /** What is known of an aggregate or a vector. Only structs have offsets. */
    @SuppressWarnings("ArrayRecordComponent")
    record Shape(
            long size,
            int alignment,
            long[] offsets,
            int depth,
            List<Leaf> leaves,
            boolean staysInMemory,
            Unsupported.@Nullable Reason refusal) {}

    DataLayout(LlvmLexer lexer) {
        this.lexer = lexer;
    }

    /** Takes the text of {@code target datalayout}. Must come before any question about a size. */
    public void configure(String description, int position) {
        integerAlignments[3] = 4;
        int wideAlignment = 0;
        for (String entry : description.split("-", -1)) {
            Matcher matcher = ENTRY.matcher(entry.length() < 32 ? entry : "");
            boolean isPointer = entry.startsWith("p:") || entry.startsWith("p0:");
            if (entry.equals("E")
                    || (isPointer && !(matcher.matches() && matcher.group(3).equals("64")))) {
                throw lexer.error(position, Unsupported.TARGET.refusal("the data layout '" + entry + "'"));
            }
            if (matcher.matches()) {
                int alignment = Math.max(1, Integer.highestOneBit(Integer.parseInt(matcher.group(3)) / 8));
                switch (matcher.group(1) + matcher.group(2)) {
                    case "i16" -> integerAlignments[1] = alignment;
                    case "i32" -> integerAlignments[2] = alignment;
                    case "i64" -> integerAlignments[3] = alignment;
                    case "i128" -> wideAlignment = alignment;
                    case "f64" -> doubleAlignment = alignment;
                    default -> {}
                }
            }
        }
        integerAlignments[4] = wideAlignment == 0 ? integerAlignments[3] : wideAlignment;
    }

    /** Checks that a type has a size, and works it out. Every type passes here before it is asked about. */
    public LlvmType requireSized(LlvmType type, int position) {
        if (type.shape == null && (type.bits() == 0 || type.isVector())) {
            measure(type, position, 0);
        }
        return type;
    }

    /** Checks that values of a type can be computed with. */
    public LlvmType requireValue(LlvmType type, int position) {
        Unsupported.Reason refusal = refusal(requireSized(type, position));
        if (refusal != null) {
            throw lexer.error(position, refusal);
        }
        return type;
    }

    private static Unsupported.@Nullable Reason refusal(LlvmType type) {
        if (type.kind() == LlvmType.Kind.FOREIGN_FLOAT) {
            return Unsupported.FLOAT_FORMAT.refusal("the type " + type);
        }
        return type.shape == null ? null : type.shape.refusal();
    }

    /** Returns the distance between two elements of an array of this type. */
    public long sizeOf(LlvmType type) {
        return type.shape != null ? type.shape.size() : alignUp(bytesOf(type), alignmentOf(type));
    }

    /** Returns how many bytes the store of a scalar writes. */
    public static int bytesOf(LlvmType scalar) {
        return (scalar.bits() + 7) / 8;
    }

    public int alignmentOf(LlvmType type) {
        if (type.shape != null) {
            return type.shape.alignment();
        }
        int natural = naturalAlignment(type);
        if (type.isInteger()) {
            return integerAlignments[Math.min(Integer.numberOfTrailingZeros(natural), integerAlignments.length - 1)];
        }
        return type == LlvmType.DOUBLE ? doubleAlignment : natural;
    }

    private static int naturalAlignment(LlvmType type) {
        return Integer.highestOneBit(2 * bytesOf(type) - 1);
    }

    public long offsetOf(LlvmType type, long member) {
        return switch (type.kind()) {
            case STRUCT -> requireNonNull(type.shape).offsets()[(int) member];
            case VECTOR -> member * bytesOf(type.lane());
            default -> member * sizeOf(type.member(0));
        };
    }

    /** Returns the scalars and vectors that make up a value that does not stay in memory. */
    public static List<Leaf> leavesOf(LlvmType type) {
        return type.isAggregate() ? requireNonNull(type.shape).leaves() : List.of(new Leaf(type, 0, 0));
    }

    private void measure(LlvmType type, int position, int depth) {
        if (type.isVector()) {
            measureVector(type);
        } else if (!type.isAggregate()) {
            throw lexer.error(position, "the type " + type + " has no size");
        } else {
            int deepest = 0;
            for (int i = 0; i < distinctMembers(type) && depth <= LlvmLexer.MAX_NESTING; i++) {
                LlvmType member = type.member(i);
                if (member.shape == null && (member.bits() == 0 || member.isVector())) {
                    measure(member, position, depth + 1);
                }
                deepest = Math.max(deepest, member.shape == null ? 0 : member.shape.depth());
            }
            if (depth + deepest > LlvmLexer.MAX_NESTING) {
                throw lexer.error(
                        position,
                        "the type " + type + " contains itself, or nests more than " + LlvmLexer.MAX_NESTING + " deep");
            }
            measureAggregate(type, position, deepest + 1);
        }
    }

    private static long distinctMembers(LlvmType aggregate) {
        return aggregate.kind() == LlvmType.Kind.STRUCT ? aggregate.count() : 1;
    }

    private static void measureVector(LlvmType type) {
        Unsupported.Reason refusal = refusal(type.lane());
        if (type.count() > LlvmType.MAX_LANES || type.lane().partCount() > 1) {
            refusal = Unsupported.VECTOR.refusal("the vector type " + type);
        } else if (type.isRegularVector()
                && (type.bits() >= Lanes.NARROW
                        || (type.lane().isInteger() && type.count() > 1 && type.bits() >= Integer.SIZE))) {
            type.parts = new Type[type.carrierCount()];
            Arrays.fill(type.parts, type.carrier());
        } else if (refusal == null) {
            type.parts = new Type[(int) type.count()];
            Arrays.fill(type.parts, type.lane().part(0));
        }
        int size = naturalAlignment(type);
        type.shape = new Shape(size, size, new long[0], 1, List.of(), false, refusal);
    }

    private void measureAggregate(LlvmType type, int position, int depth) {
        boolean isStruct = type.kind() == LlvmType.Kind.STRUCT;
        long repeats = isStruct ? 1 : type.count();
        long[] offsets = new long[(int) distinctMembers(type)];
        long size = 0;
        long partCount = 0;
        int alignment = 1;
        Unsupported.Reason refusal = null;
        for (int i = 0; i < offsets.length; i++) {
            LlvmType member = type.member(i);
            int memberAlignment = type.isPacked() ? 1 : alignmentOf(member);
            alignment = Math.max(alignment, memberAlignment);
            offsets[i] = alignUp(size, memberAlignment);
            if (repeats > 0 && sizeOf(member) > (MAX_SIZE - offsets[i]) / repeats) {
                throw lexer.error(position, "the type " + type + " is larger than the address space");
            }
            size = offsets[i] + repeats * sizeOf(member);
            partCount += repeats * (member.staysInMemory() ? LlvmType.MAX_PARTS + 1 : member.partCount());
            refusal = refusal == null ? refusal(member) : refusal;
        }
        boolean staysInMemory = partCount > LlvmType.MAX_PARTS;
        List<Leaf> leaves = new ArrayList<>();
        type.shape = new Shape(alignUp(size, alignment), alignment, offsets, depth, leaves, staysInMemory, refusal);
        type.parts = staysInMemory ? new Type[] {Type.PTR} : flatten(type, (int) partCount, leaves);
    }

    private Type[] flatten(LlvmType type, int partCount, List<Leaf> leaves) {
        Type[] parts = new Type[partCount];
        for (int i = 0, next = 0; next < partCount; i++) {
            LlvmType member = type.member(i);
            for (Leaf leaf : leavesOf(member)) {
                leaves.add(new Leaf(leaf.type(), offsetOf(type, i) + leaf.offset(), next + leaf.firstPart()));
            }
            System.arraycopy(member.parts, 0, parts, next, member.partCount());
            next += member.partCount();
        }
        return parts;
    }

    private static long alignUp(long size, int alignment) {
        return (size + alignment - 1) & -alignment;
    }
}
