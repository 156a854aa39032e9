package dev.fairway.llvm.code;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.llvm.lower.LlvmEmitter;
import dev.fairway.llvm.lower.LlvmValue;
import dev.fairway.llvm.lower.Lowering;
import dev.fairway.llvm.outline.TargetTriple;
import dev.fairway.llvm.syntax.Unsupported;
import dev.fairway.llvm.type.LlvmType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The instructions of one {@code asm} statement, run symbolically: each register holds a value of the graph. Known are
 * those by which portable libraries ask the processor about itself, wait, prefetch or align, and the moves that they
 * put around those. Alignment is dropped, as the layout of blocks is the compiler's.
 */
final class AssemblyText {
    /** LLVM writes GCC's <code>{att|intel}</code> with dollars. */
    private static final Pattern DIALECTS =
            Pattern.compile("\\$\\(((?:[^$]|\\$[^|)])*+)(?:\\$\\|(?:[^$]|\\$[^)])*+)?\\$\\)");

    private static final Pattern COMMENT = Pattern.compile("/\\*(?s:.*?)\\*/|(?m)^\\s*#.*|(?:\\s#\\s|//).*");
    private static final Pattern PADDING = Pattern.compile("nop|\\.(?:p2|b)?align[wl]? [\\w,]+");
    private static final Pattern OPERAND = Pattern.compile("\\$\\{?(\\d{1,6})(?::(\\w))?}?");
    private static final Pattern REGISTER = Pattern.compile("%?([re]?)([a-d]x|[sd]i)");
    private static final Pattern IMMEDIATE = Pattern.compile("\\$\\$(0x\\p{XDigit}{1,7}|0|[1-9]\\d{0,8})");
    private static final Pattern QUERY = Pattern.compile("cpuid|xgetbv|rdtscp?");
    private static final int MAX_SHOWN = 60;

    /** What older assemblers needed spelled otherwise. */
    private static final Map<String, String> SYNONYMS = Map.of(
            ".byte 0x0f,0x01,0xd0",
            "xgetbv",
            ".byte 0x0f,0x31",
            "rdtsc",
            ".byte 0x0f,0xa2",
            "cpuid",
            ".byte 0xf3,0x90",
            "pause");

    private final Lowering lowering;
    private final LlvmEmitter emitter;
    private final boolean isIntel;
    private final int position;
    private final List<String> statements;

    /** By the number of an operand, the name of its register. One that may have any is named after its number. */
    private final List<String> places = new ArrayList<>();

    private final Map<String, LlvmValue> registers = new HashMap<>();
    private final Map<String, LlvmValue> addresses = new HashMap<>();
    private final ArrayDeque<LlvmValue> stack = new ArrayDeque<>();

    AssemblyText(Lowering lowering, String template, boolean isIntel, int position) {
        this.isIntel = isIntel;
        this.lowering = lowering;
        this.emitter = lowering.emitter();
        this.position = position;
        String text =
                COMMENT.matcher(DIALECTS.matcher(template).replaceAll("$1")).replaceAll(" ");
        statements = Stream.of(text.toLowerCase(Locale.ROOT)
                        .replaceAll("\\brep[\\s;]++nop\\b", "pause")
                        .split("[;\\n]", -1))
                .map(line -> line.strip().replaceAll("\\s+", " ").replaceAll(" ?, ?", ","))
                .filter(line -> !line.isEmpty())
                .map(line -> SYNONYMS.getOrDefault(line, line))
                .toList();
    }

    boolean isEmpty() {
        return statements.isEmpty();
    }

    /** Takes the register that the constraint names, if it names one. */
    void addOutput(@Nullable String register) {
        Matcher name = REGISTER.matcher(Objects.toString(register));
        places.add(name.matches() ? name.group(2) : register != null ? register : "$" + places.size());
    }

    /** Takes the number of the output that the input is tied to, or a negative one. */
    void addInput(@Nullable String register, int tied, LlvmValue value, boolean isAddress) {
        if (tied >= 0) {
            places.add(places.get(tied));
        } else {
            addOutput(register);
        }
        (isAddress ? addresses : registers).put(places.get(places.size() - 1), value);
    }

    /** Returns null if nothing has been put there. */
    @Nullable
    LlvmValue output(int number) {
        return registers.get(places.get(number));
    }

    void run() {
        boolean isArm = emitter.module().platform() == TargetTriple.AARCH64;
        boolean asks = !isArm && statements.stream().anyMatch(QUERY.asMatchPredicate());
        for (String statement : statements) {
            String[] words = statement.split("[ ,]", -1);
            boolean isKnown = PADDING.matcher(statement).matches()
                    || (isArm
                            ? runOnArm(words)
                            : runOnX86(statement) || (asks && move(isIntel ? inAttSyntax(words) : words)));
            if (!isKnown) {
                String shown = statement.length() > MAX_SHOWN ? statement.substring(0, MAX_SHOWN) + "..." : statement;
                throw emitter.module()
                        .lexer()
                        .error(position, Unsupported.ASSEMBLY.refusal("the inline assembly '" + shown + "'"));
            }
        }
    }

    private boolean runOnX86(String statement) {
        switch (statement) {
            case "cpuid" -> ask(statement, List.of("ax", "cx"), List.of("ax", "bx", "cx", "dx"));
            case "xgetbv" -> ask(statement, List.of("cx"), List.of("ax", "dx"));
            case "rdtsc" -> ask(statement, List.of(), List.of("ax", "dx"));
            case "rdtscp" -> ask(statement, List.of(), List.of("ax", "dx", "cx"));
            case "pause" -> ask(statement, List.of(), List.of());
            case "lfence", "mfence" -> emitter.append(new Intrinsic(Op.FENCE));
            default -> {
                return false;
            }
        }
        return true;
    }

    private void ask(String intrinsic, List<String> inputs, List<String> outputs) {
        Node[] arguments =
                inputs.stream().map(name -> read(name, LlvmType.I32).node()).toArray(Node[]::new);
        Node[] results = emitter.intrinsic(intrinsic, false, Collections.nCopies(outputs.size(), Type.I32), arguments);
        for (int i = 0; i < results.length; i++) {
            registers.put(outputs.get(i), new LlvmValue(LlvmType.I32, results[i]));
        }
    }

    private static String[] inAttSyntax(String[] intel) {
        String[] words = intel.clone();
        for (int i = 1; i < words.length; i++) {
            String operand = intel[words.length - i];
            words[i] = operand.startsWith("$") ? operand : (operand.matches("\\d.*") ? "$$" : "%") + operand;
        }
        return words;
    }

    /**
     * Runs what saves {@code rbx} around {@code cpuid}, or joins two halves. AT&amp;T's syntax has the source first.
     */
    private boolean move(String[] words) {
        if (words[0].equals(".ifnc") || words[0].equals(".endif")) {
            return true; // They skip moves of a register to itself.
        }
        String mnemonic = words[0].replaceFirst("(?<=mov|xchg|push|pop|xor|or|shl|sal)[lq]$", "");
        int count = mnemonic.equals("push") || mnemonic.equals("pop") ? 1 : 2;
        String last = words.length == count + 1 ? place(words[count]) : null;
        if (last == null) {
            return false;
        }
        boolean isNarrow = words[0].equals(mnemonic + "l") || words[count].matches("%e.*|.*:k}");
        LlvmType type = isNarrow ? LlvmType.I32 : LlvmType.I64;
        String first = place(words[1]);
        Matcher immediate = IMMEDIATE.matcher(words[1]);
        if (first == null && !immediate.matches()) {
            return false;
        }
        LlvmValue source = first == null ? emitter.integer(type, Long.decode(immediate.group(1))) : read(first, type);
        LlvmValue old = read(last, type);
        LlvmValue result = switch (mnemonic) {
            case "mov", "xchg" -> source;
            case "push" -> old;
            case "pop" -> stack.poll();
            case "xor", "or" -> lowering.integers().binary(mnemonic.equals("or") ? Op.OR : Op.XOR, old, source, false);
            case "shl", "sal" -> lowering.integers().binary(Op.SHL, old, source, false);
            default -> null;
        };
        if (mnemonic.equals("push")) {
            stack.push(old);
        } else if (mnemonic.equals("xchg") && first != null) {
            registers.put(first, old);
        }
        if (result != null) {
            registers.put(last, result);
        }
        return result != null;
    }

    private boolean runOnArm(String[] words) {
        String line = String.join(" ", words);
        String target = words.length == 3 ? place(words[1]) : null;
        Matcher memory = OPERAND.matcher(words[words.length - 1]);
        LlvmValue address = memory.matches() ? addresses.get("$" + memory.group(1)) : null;
        if (line.matches("yield|isb( sy)?")) {
            emitter.intrinsic(words[0], false, List.of());
        } else if (target != null && line.matches("mrs \\S+ cnt(vct|frq)_el0")) {
            registers.put(target, new LlvmValue(LlvmType.I64, emitter.intrinsic(words[2], false, List.of(Type.I64))));
        } else if (address != null
                && address.type() == LlvmType.POINTER
                && line.matches("prfm p(ld|st)l[123](keep|strm) \\S+")) {
            emitter.append(new Intrinsic(Op.PREFETCH, address.node()));
        } else {
            return false;
        }
        return true;
    }

    /** Returns the register that a word names in at least 32 bits; null if it is anything else. */
    private @Nullable String place(String word) {
        Matcher operand = OPERAND.matcher(word);
        if (operand.matches()) {
            int number = Integer.parseInt(operand.group(1));
            boolean isWhole = operand.group(2) == null || "kqx".contains(operand.group(2));
            return isWhole && number < places.size() && !addresses.containsKey(places.get(number))
                    ? places.get(number)
                    : null;
        }
        Matcher register = REGISTER.matcher(word);
        return word.startsWith("%") && register.matches() && !register.group(1).isEmpty() ? register.group(2) : null;
    }

    /** A register that was given nothing holds zero. */
    private LlvmValue read(String place, LlvmType type) {
        LlvmValue value = registers.get(place);
        return value == null || value.type().bits() == 0
                ? emitter.zero(type)
                : lowering.conversions().bitcast(value, type);
    }
}
