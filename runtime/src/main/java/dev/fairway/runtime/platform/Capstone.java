package dev.fairway.runtime.platform;

import static java.util.Objects.requireNonNull;

import com.sun.jna.Function;
import com.sun.jna.Memory;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.PointerByReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The Capstone disassembler, version 4 or 5, if the system has it. Any thread may use it. */
public final class Capstone implements AutoCloseable {
    public static final String MISSING =
            "The code is shown as bytes: no disassembler was found. Install Capstone 4 or 5 (Debian: libcapstone4).";

    /** Names the library's file, in place of the usual names. */
    private static final String VARIABLE = "FAIRWAY_CAPSTONE";

    private static final List<String> FILES = List.of("libcapstone.so.5", "libcapstone.so.4", "capstone");

    // From capstone.h: cs_arch and cs_mode, and the layout of cs_insn, which has an array of bytes after its size.
    private static final Map<String, Machine> MACHINES =
            Map.of("x86_64", new Machine(3, 8, 1), "aarch64", new Machine(1, 0, 4));
    private static final Map<Integer, Integer> MNEMONIC_OFFSET_BY_VERSION = Map.of(4, 34, 5, 42);
    private static final int SIZE_OFFSET = 16;
    private static final int MNEMONIC_BYTES = 32;
    private static final int OPERANDS_BYTES = 160;
    private static final int PADDING_AND_DETAIL_BYTES = 14;

    private record Machine(int architecture, int mode, int shortestInstruction) {}

    /** One instruction. Its text is empty if Capstone does not know it. */
    public record Instruction(int offset, int size, String text) {}

    private final NativeLibrary library;
    private final Function disassemble;
    private final Function free;
    private final Machine machine;
    private final int mnemonicOffset;
    private final PointerByReference handle = new PointerByReference();

    private Capstone(NativeLibrary library, Machine machine, int mnemonicOffset) {
        this.library = library;
        this.disassemble = library.getFunction("cs_disasm");
        this.free = library.getFunction("cs_free");
        this.machine = machine;
        this.mnemonicOffset = mnemonicOffset;
    }

    /** Returns a disassembler for one of Fairway's targets; null if there is none. */
    public static @Nullable Capstone open(String architecture) {
        String named = Objects.toString(System.getenv(VARIABLE), "");
        for (String file : named.isEmpty() ? FILES : List.of(named)) {
            Capstone capstone = open(file, requireNonNull(MACHINES.get(architecture)));
            if (capstone != null) {
                return capstone;
            }
        }
        return null;
    }

    private static @Nullable Capstone open(String file, Machine machine) {
        try {
            NativeLibrary library = NativeLibrary.getInstance(file);
            int version = library.getFunction("cs_version").invokeInt(new Object[] {null, null}) >> 8;
            Integer mnemonicOffset = MNEMONIC_OFFSET_BY_VERSION.get(version);
            if (mnemonicOffset == null) {
                return null;
            }
            Capstone capstone = new Capstone(library, machine, mnemonicOffset);
            Object[] arguments = {machine.architecture, machine.mode, capstone.handle};
            return library.getFunction("cs_open").invokeInt(arguments) == 0 ? capstone : null;
        } catch (LinkageError missing) {
            return null;
        }
    }

    /** Decodes a range of some code, as if the code's first byte lay at the given address. No byte is left out. */
    public synchronized List<Instruction> decode(byte[] code, int start, int end, long address) {
        List<Instruction> instructions = new ArrayList<>();
        try (Memory copy = new Memory(end - start + 1L)) {
            copy.write(0, code, start, end - start);
            for (int offset = start; offset < end; ) {
                offset = decodeKnown(copy.share((long) offset - start), offset, end, address, instructions);
                if (offset < end) {
                    int size = Math.min(machine.shortestInstruction, end - offset);
                    instructions.add(new Instruction(offset, size, ""));
                    offset += size;
                }
            }
        }
        return instructions;
    }

    /** Returns the offset at which Capstone has stopped. */
    private int decodeKnown(Pointer bytes, int start, int end, long address, List<Instruction> into) {
        PointerByReference result = new PointerByReference();
        long count = disassemble.invokeLong(
                new Object[] {handle.getValue(), bytes, (long) end - start, address + start, 0L, result});
        if (count == 0) {
            return start;
        }
        Pointer all = result.getValue();
        long stride = (long) mnemonicOffset + MNEMONIC_BYTES + OPERANDS_BYTES + PADDING_AND_DETAIL_BYTES;
        int offset = start;
        for (long at = 0; at < count * stride; at += stride) {
            int size = all.getShort(at + SIZE_OFFSET);
            String text =
                    all.getString(at + mnemonicOffset) + " " + all.getString(at + mnemonicOffset + MNEMONIC_BYTES);
            into.add(new Instruction(offset, size, text.strip()));
            offset += size;
        }
        free.invokeVoid(new Object[] {all, count});
        return offset;
    }

    @Override
    public synchronized void close() {
        library.getFunction("cs_close").invokeInt(new Object[] {handle});
    }
}
