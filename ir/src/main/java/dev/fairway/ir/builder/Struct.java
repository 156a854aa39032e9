package dev.fairway.ir.builder;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.Type;
import java.util.HashSet;
import java.util.Set;

/**
 * The layout of a record in memory. Fields lie in the order in which they are added, each aligned to its size, as C
 * lays them out on both targets.
 *
 * <pre>{@code
 * Struct point = program.struct("Point");
 * Struct.Field x = point.field("x", F64);
 * f.storeField(p, x, f.fneg(f.loadField(p, x)));
 * }</pre>
 *
 * <p>Each field has its own {@link AliasRegion}, {@code program.region("Point").part("x")}. So a store to one field is
 * known to leave all others alone, in any object, and memory that was stored as one field must not be loaded as
 * another.
 */
public final class Struct {
    private final String name;
    private final AliasRegion region;
    private final Set<String> fieldNames = new HashSet<>();
    private int end;
    private int alignment = 1;
    private boolean isMeasured;

    /** A member of a struct, for {@link FunctionBuilder#loadField} and {@link FunctionBuilder#storeField}. */
    public static final class Field {
        final AliasRegion region;
        private final String name;
        private final Type type;
        private final int offset;

        private Field(String name, Type type, int offset, AliasRegion region) {
            this.name = name;
            this.type = type;
            this.offset = offset;
            this.region = region;
        }

        /** Returns the type of its value. */
        public Type type() {
            return type;
        }

        /** Returns its distance in bytes from the start of the struct. */
        public int offset() {
            return offset;
        }

        @Override
        public String toString() {
            return "field '" + name + "'";
        }
    }

    Struct(String name, AliasRegion region) {
        this.name = name;
        this.region = region;
    }

    /** Adds a field of any type but bool. That is refused once the size or the alignment has been asked for. */
    public Field field(String fieldName, Type type) {
        AliasRegion part = region.part(fieldName);
        if (isMeasured) {
            throw misuse("field '" + fieldName + "' comes after the size or the alignment was asked for");
        }
        if (type == Type.BOOL) {
            throw misuse("field '" + fieldName + "' cannot be a bool; use an i8");
        }
        int offset = alignedEnd(type.bytes());
        if (!fieldNames.add(fieldName)) {
            throw misuse("there is already a field '" + fieldName + "'");
        }
        end = offset + type.bytes();
        alignment = Math.max(alignment, type.bytes());
        return new Field(name + "." + fieldName, type, offset, part);
    }

    /** Returns the size in bytes, padded to the alignment: the distance between neighbours in an array. */
    public int size() {
        return alignedEnd(alignment());
    }

    /** Returns the size of the largest field; 1 if there is none. */
    public int alignment() {
        isMeasured = true;
        return alignment;
    }

    private int alignedEnd(int powerOfTwo) {
        return (end + powerOfTwo - 1) & -powerOfTwo;
    }

    private FairwayException misuse(String reason) {
        return new FairwayException("in struct '" + name + "': " + reason);
    }
}
