package dev.fairway.wasm.module;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import run.endive.wasm.MalformedException;
import run.endive.wasm.types.ExternalType;
import run.endive.wasm.types.OpCode;
import run.endive.wasm.types.SectionId;
import run.endive.wasm.types.WasmEncoding;

/**
 * One quick pass over a module's bytes in front of Endive's parser, which believes the lengths that it reads. It
 * refuses what would make that parser take long or run out of memory, and names the features that the parser does not
 * know. It builds nothing, and leaves all other mistakes to the parser.
 */
public final class BinaryScan {
    private static final int HEADER_BYTES = 8;
    private static final int FUNCTION_TYPE = 0x60;
    private static final int NULLABLE_REFERENCE = 0x63;
    private static final int REFERENCE = 0x64;
    private static final int FIRST_PREFIX = 0xFB;
    private static final int SIMD_PREFIX = 0xFD;
    private static final int LAST_PREFIX = 0xFE;
    private static final int TABLE_WITH_INITIALIZER = 0x40;

    /** The first instructions for exceptions: try, catch, rethrow, delegate and catch_all. */
    private static final Set<Integer> OLD_EXCEPTIONS = Set.of(0x06, 0x07, 0x09, 0x18, 0x19);

    private final byte[] bytes;
    private int position = HEADER_BYTES;
    private int end;
    private long allLocals;

    private BinaryScan(byte[] bytes) {
        this.bytes = bytes;
        end = bytes.length;
    }

    /** Throws a {@link Refusal} or a {@link MalformedException}. */
    public static void check(byte[] bytes) {
        Limit.BYTES.require(bytes.length);
        if (bytes.length < HEADER_BYTES
                || !Arrays.equals(bytes, 0, HEADER_BYTES, new byte[] {0, 'a', 's', 'm', 1, 0, 0, 0}, 0, HEADER_BYTES)) {
            throw new MalformedException("it does not start as a core WebAssembly module of version 1 does");
        }
        new BinaryScan(bytes).sections();
    }

    private void sections() {
        while (position < bytes.length) {
            int id = next();
            int size = length();
            end = position + size;
            if (id == SectionId.CUSTOM) {
                skip(length());
            } else if (id != SectionId.START && id != SectionId.DATA_COUNT) {
                for (int count = length(); count > 0 && scanItem(id); ) {
                    count--;
                }
            }
            position = end;
            end = bytes.length;
        }
    }

    /** Returns false if the section's items need no look. */
    private boolean scanItem(int section) {
        switch (section) {
            case SectionId.TYPE -> functionType();
            case SectionId.IMPORT -> importItem();
            case SectionId.TABLE -> table();
            case SectionId.MEMORY -> limits();
            case SectionId.ELEMENT -> elementSegment();
            case SectionId.CODE -> body();
            case SectionId.DATA -> dataSegment();
            case SectionId.EXPORT -> {
                skip(length() + 1);
                number();
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private void functionType() {
        int form = next();
        if (form != FUNCTION_TYPE) {
            throw Set.of(0x4E, 0x4F, 0x50, 0x5E, 0x5F).contains(form)
                    ? Feature.GC.refusal()
                    : malformed("an unknown form of type");
        }
        Limit.PARAMETERS.require(valueTypes());
        Limit.PARAMETERS.require(valueTypes());
    }

    private int valueTypes() {
        int count = length();
        for (int i = 0; i < count; i++) {
            valueType();
        }
        return count;
    }

    private void valueType() {
        long code = number();
        if (code == NULLABLE_REFERENCE || code == REFERENCE) {
            number();
        }
    }

    private void importItem() {
        skip(length());
        skip(length());
        int kind = next();
        if (kind == ExternalType.FUNCTION.id()) {
            number();
        } else if (kind == ExternalType.TABLE.id()) {
            table();
        } else if (kind == ExternalType.MEMORY.id()) {
            limits();
        } else if (kind == ExternalType.GLOBAL.id()) {
            valueType();
            next();
        } else {
            throw kind == ExternalType.TAG.id() ? Feature.EXCEPTIONS.refusal() : malformed("an unknown kind of import");
        }
    }

    private void table() {
        boolean hasInitializer = position < end && bytes[position] == TABLE_WITH_INITIALIZER;
        skip(hasInitializer ? 2 : 0);
        valueType();
        Limit.ELEMENTS.require(limits());
        if (hasInitializer) {
            expression();
        }
    }

    /** Returns the minimum. */
    private long limits() {
        int flags = next();
        if ((flags & ~3) == 4) {
            throw Feature.MEMORY64.refusal();
        }
        long minimum = number();
        if ((flags & 1) != 0) {
            number();
        }
        return minimum;
    }

    /** The flags say: not active, with a table's index (or declarative), and made of expressions. */
    private void elementSegment() {
        long flags = number();
        if ((flags & 3) == 2) {
            number();
        }
        if ((flags & 1) == 0) {
            expression();
        }
        if ((flags & 3) != 0) {
            valueType();
        }
        for (int count = length(); count > 0; count--) {
            if ((flags & 4) != 0) {
                expression();
            } else {
                number();
            }
        }
    }

    private void dataSegment() {
        long mode = number();
        if (mode == 2) {
            number();
        }
        if (mode != 1) {
            expression();
        }
        skip(length());
    }

    private void body() {
        int start = position;
        int size = length();
        int sectionEnd = end;
        end = position + size;
        try {
            Limit.FUNCTION_BYTES.require(size);
            long locals = 0;
            for (int groups = length(); groups > 0; groups--) {
                locals += number() & 0xFFFF_FFFFL;
                Limit.LOCALS.require(locals);
                valueType();
            }
            allLocals += locals;
            expression();
        } catch (Refusal refusal) {
            throw refusal.of("the function at byte " + start);
        }
        Limit.ALL_LOCALS.require(allLocals);
        if (position != end) {
            throw malformed("code after the end of a function");
        }
        end = sectionEnd;
    }

    private void expression() {
        for (int depth = 0; depth >= 0; ) {
            OpCode op = instruction();
            if (op == OpCode.END) {
                depth--;
            } else if (op == OpCode.BLOCK || op == OpCode.LOOP || op == OpCode.IF) {
                Limit.NESTING.require(++depth);
            }
        }
    }

    private OpCode instruction() {
        int first = next();
        long second = first >= FIRST_PREFIX && first <= LAST_PREFIX ? number() : -1;
        if (first == SIMD_PREFIX && second > 0xFF) {
            throw Feature.RELAXED_SIMD.refusal();
        }
        OpCode op = second > 0xFF ? null : OpCode.byOpCode(second < 0 ? first : first << Byte.SIZE | (int) second);
        if (op == null) {
            throw OLD_EXCEPTIONS.contains(first) ? Feature.EXCEPTIONS.refusal() : malformed("an unknown instruction");
        }
        List<WasmEncoding> immediates = OpCode.signature(op);
        for (int i = 0; i < immediates.size(); i++) {
            immediate(immediates.get(i));
        }
        return op;
    }

    private void immediate(WasmEncoding encoding) {
        switch (encoding) {
            case VARUINT, VARSINT32, VARSINT64 -> number();
            case BYTE -> skip(1);
            case FLOAT32 -> skip(Float.BYTES);
            case FLOAT64 -> skip(Double.BYTES);
            case V128 -> skip(2 * Long.BYTES);
            case BLOCK_TYPE -> blockType();
            case VEC_VALUE_TYPE -> valueTypes();
            case VEC_CATCH -> throw Feature.EXCEPTIONS.refusal();
            case VEC_VARUINT -> {
                for (int count = length(); count > 0; count--) {
                    number();
                }
            }
            case MEMARG -> {
                boolean namesMemory = number() >= 1 << 6;
                number();
                if (namesMemory) {
                    number();
                }
            }
        }
    }

    /** The index of a type may have the same number as a reference, but not in one byte. */
    private void blockType() {
        int start = position;
        long code = number();
        if (position == start + 1 && (code == NULLABLE_REFERENCE || code == REFERENCE)) {
            number();
        }
    }

    private int next() {
        if (position >= end) {
            throw malformed("an unexpected end");
        }
        return bytes[position++] & 0xFF;
    }

    private void skip(int count) {
        if (count > end - position) {
            throw malformed("an unexpected end");
        }
        position += count;
    }

    /** Reads LEB128. */
    private long number() {
        long value = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 7) {
            int part = next();
            value |= (long) (part & 0x7F) << shift;
            if (part < 0x80) {
                return value;
            }
        }
        throw malformed("a number that is too long");
    }

    /** Reads a count of things that each take at least a byte. */
    private int length() {
        long count = number();
        if (Long.compareUnsigned(count, end - position) > 0) {
            throw malformed("a length that reaches past the end");
        }
        return (int) count;
    }

    private MalformedException malformed(String what) {
        return new MalformedException(what + " at byte " + position);
    }
}
