package dev.fairway.runtime.convention;

import com.sun.jna.Pointer;
import dev.fairway.ir.SourcePosition;
import dev.fairway.ir.TrapReason;
import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Trap;
import dev.fairway.ir.graph.TrapSite;
import dev.fairway.runtime.platform.LibcSymbol;
import dev.fairway.runtime.platform.NativeMemory;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The {@link TrapSite}s of a unit, as one table of constant data. So raising an error takes only an address, and a
 * message is made only if the error reaches Java. The texts follow the records, which hold their distance from them.
 */
public final class SiteTable {
    // Every field is an i32.

    /** The ordinal of a {@link TrapReason}. */
    static final int REASON = 0;

    static final int CODE = 4;
    static final int FUNCTION = 8;

    /** Zero if there is no position. */
    static final int FILE = 12;

    static final int LINE = 16;
    static final int COLUMN = 20;
    private static final int BYTES = 24;

    private final AddedDefinitions additions;
    private final Map<TrapSite, Integer> offsets = new LinkedHashMap<>();
    private @Nullable String symbol;

    SiteTable(AddedDefinitions additions) {
        this.additions = additions;
    }

    /** Returns the address of a site's record. */
    Node address(GraphEmitter code, TrapSite site) {
        if (symbol == null) {
            symbol = additions.freshName("fairway.sites");
        }
        return code.values().offset(code.symbol(symbol), offsets.computeIfAbsent(site, key -> offsets.size() * BYTES));
    }

    /** Returns what a trap reports: the address of its site's record, and its value. */
    Node[] describe(GraphEmitter code, Trap trap) {
        return new Node[] {address(code, trap.site()), Objects.requireNonNullElse(trap.value(), code.i64(0))};
    }

    /** Adds the table to the unit, if anything refers to it. */
    void finish() {
        if (symbol != null) {
            additions.addConstant(symbol, encode(offsets.keySet()));
        }
    }

    /** Returns the address of a record that belongs to no unit, and that the caller must {@code free}. */
    public static long allocate(TrapSite site) {
        long address = NativeMemory.copyOf(encode(List.of(site)));
        if (address == 0) {
            throw new OutOfMemoryError("no native memory for the name of '" + site.function() + "'");
        }

        return address;
    }

    private static byte[] encode(Collection<TrapSite> sites) {
        ByteBuffer records = ByteBuffer.allocate(sites.size() * BYTES).order(ByteOrder.LITTLE_ENDIAN);
        ByteArrayOutputStream texts = new ByteArrayOutputStream();
        Map<String, Integer> textOffsets = new HashMap<>();
        Function<String, Integer> append = text -> {
            int offset = records.capacity() + texts.size();
            texts.writeBytes(NativeMemory.cString(text));
            return offset;
        };
        int start = 0;
        for (TrapSite site : sites) {
            records.putInt(start + REASON, site.reason().ordinal()).putInt(start + CODE, site.code());
            records.putInt(start + FUNCTION, textOffsets.computeIfAbsent(site.function(), append) - start);
            SourcePosition position = site.position();
            if (position != null) {
                records.putInt(start + FILE, textOffsets.computeIfAbsent(position.file(), append) - start);
                records.putInt(start + LINE, position.line()).putInt(start + COLUMN, position.column());
            }
            start += BYTES;
        }
        return ByteBuffer.allocate(start + texts.size())
                .put(records)
                .put(texts.toByteArray())
                .array();
    }

    /** Reads the record at an address. */
    static TrapSite read(long address) {
        Pointer record = new Pointer(address);
        int file = record.getInt(FILE);
        return new TrapSite(
                TrapReason.values()[record.getInt(REASON)],
                NativeMemory.readString(address + record.getInt(FUNCTION)),
                file == 0
                        ? null
                        : new SourcePosition(
                                NativeMemory.readString(address + file), record.getInt(LINE), record.getInt(COLUMN)),
                record.getInt(CODE));
    }

    /** Emits code that gives the C string to which a field of a record refers; null if it refers to none. */
    static Node text(GraphEmitter code, Node site, int field) {
        Folder values = code.values();
        Node distance = values.convert(Op.ZEXT, Type.I64, code.load(Type.I32, site, field));
        return values.select(code.isZero(distance), code.pointer(0), values.binary(Op.OFFSET, site, distance));
    }

    /**
     * Emits code that copies a record with its texts to the C heap, behind some free bytes, and gives the whole block.
     */
    static Node copy(GraphEmitter code, Node site, int freeBytes) {
        Folder values = code.values();
        Node function = text(code, site, FUNCTION);
        Node hasFile = code.isNotZero(code.load(Type.I32, site, FILE));
        Node file = values.select(hasFile, text(code, site, FILE), function);
        Node fileStart =
                values.binary(Op.ADD, code.callFor(Type.I64, code.symbol(LibcSymbol.STRLEN), function), BYTES + 1);
        Node size = values.binary(Op.ADD, fileStart, code.callFor(Type.I64, code.symbol(LibcSymbol.STRLEN), file));
        Node block =
                code.callFor(Type.PTR, code.symbol(LibcSymbol.MALLOC), values.binary(Op.ADD, size, freeBytes + 1L));
        code.leaveIf(code.isZero(block), () -> code.leaveThrough(code.symbol(LibcSymbol.ABORT)));

        Node copy = values.offset(block, freeBytes);
        code.run(code.symbol(LibcSymbol.MEMCPY), copy, site, code.i64(BYTES));
        code.store(copy, FUNCTION, code.i32(BYTES));
        code.store(copy, FILE, values.select(hasFile, values.convert(Op.TRUNC, Type.I32, fileStart), code.i32(0)));
        code.run(code.symbol(LibcSymbol.STRCPY), values.offset(copy, BYTES), function);
        code.run(code.symbol(LibcSymbol.STRCPY), values.binary(Op.OFFSET, copy, fileStart), file);
        return block;
    }

    /** Emits a test of the reason in a record. */
    static Node hasReason(GraphEmitter code, Node site, TrapReason reason) {
        return code.values().compare(Predicate.EQ, code.load(Type.I32, site, REASON), reason.ordinal());
    }
}
