package dev.fairway.skiff.emit;

import dev.fairway.ir.Program;
import dev.fairway.ir.builder.AliasRegion;
import dev.fairway.ir.builder.Attribute;
import dev.fairway.ir.builder.Callee;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.Global;
import dev.fairway.ir.builder.ProgramBuilder;
import dev.fairway.ir.builder.Symbol;
import dev.fairway.skiff.layout.HeapLayout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One Fairway program in the making. */
public final class Script {
    /** Keeps anybody from choosing keys that collide. The order of a map does not depend on it. */
    private static final long HASH_SEED = new SplittableRandom().nextLong();

    private static final String ENTRY_PREFIX = "skiff.script.";
    private static final String FUNCTION_PREFIX = "fn.";

    public final ProgramBuilder program = new ProgramBuilder();

    public final FieldCaches fieldCaches = new FieldCaches(this);

    /** By {@link Heat}, how many operations there have been. */
    final int[] operations = new int[Heat.values().length];

    private final Predicate<Routine> isImported;
    private final boolean exportsRoutines;
    private final Global segment;
    private final Map<Area, AliasRegion> regions = new HashMap<>();
    private final Map<Routine, Callee> routines = new LinkedHashMap<>();
    private final Map<String, Symbol> strings = new HashMap<>();

    private final Map<String, Integer> nameCounts = new HashMap<>();
    private long literalBytes;

    private Script(int number, int variables, Predicate<Routine> isImported, boolean exportsRoutines) {

        this.isImported = isImported;
        this.exportsRoutines = exportsRoutines;
        segment = program.global(segmentName(number), HeapLayout.variable(variables), HeapLayout.VALUE_BYTES);
        segment.putAddress(HeapLayout.HEADER, segment).putBytes(HeapLayout.SEGMENT_COUNT, word(variables));
    }

    /** Starts the program of a script, which has some variables in its segment. */
    public static Script ofSource(int number, int variables, boolean importsRoutines) {
        return new Script(number, variables, routine -> importsRoutines, false);
    }

    /** Starts a program that exports the routines which it needs, unless an earlier one has done so. */
    public static Script ofRoutines(Set<Routine> earlier) {
        Script script = new Script(-1, 0, earlier::contains, true);
        script.segment.internal();
        return script;
    }

    /** Returns the program that all others import the {@linkplain HeapLayout#STATE state} from. */
    public static Program state(Set<String> replaceableBuiltins) {
        ProgramBuilder program = new ProgramBuilder();
        replaceableBuiltins.forEach(name -> program.assumption(HeapLayout.isUnreplaced(name)));
        program.global(HeapLayout.STATE, HeapLayout.STATE_SIZE, HeapLayout.VALUE_BYTES)
                .putBytes(HeapLayout.HASH_SEED, word(HASH_SEED));
        return program.build();
    }

    /** Returns the name of the function that runs a script, counted from zero. */
    public static String entryName(int script) {
        return ENTRY_PREFIX + script;
    }

    /** Tells whether a function is one that Java calls. */
    public static boolean isEntry(String function) {
        return function.startsWith(ENTRY_PREFIX);
    }

    /** Returns a new name for a function of the script. */
    public String functionName(String written) {
        return unique(FUNCTION_PREFIX + written);
    }

    /** Undoes {@link #functionName}; null for a name that it did not make. */
    public static @Nullable String writtenName(String function) {
        return function.startsWith(FUNCTION_PREFIX) ? function.split("\\.", -1)[1] : null;
    }

    public static String segmentName(int script) {
        return "skiff.segment." + script;
    }

    public Symbol segment() {
        return segment;
    }

    /** Returns the routines that are called. */
    public Set<Routine> routines() {
        return routines.keySet();
    }

    /** Returns what the string literals would take in the heap. */
    public long literalBytes() {
        return literalBytes;
    }

    AliasRegion region(Area area) {
        AliasRegion region = regions.get(area);
        if (region == null) {
            region = area.whole() == null
                    ? program.region(area.name())
                    : region(area.whole()).part(area.name());
            regions.put(area, region);
        }
        return region;
    }

    /** Returns a name that is new in this program. It must hold a dot, so that it cannot be one of the C library's. */
    public String unique(String name) {
        int count = nameCounts.merge(name, 1, Integer::sum);
        return count == 1 ? name : name + "." + count;
    }

    /** Imports or writes a routine when it is first called. */
    public Callee callee(Routine routine) {
        Callee known = routines.get(routine);
        if (known != null) {
            return known;
        }
        List<Attribute> attributes = new ArrayList<>(routine.attributes());
        if (isImported.test(routine)) {
            attributes.remove(Attribute.NO_INLINE);
            Callee imported =
                    program.importFunction(routine.symbol(), routine.signature(), attributes.toArray(Attribute[]::new));
            routines.put(routine, imported);
            return imported;
        }
        if (!exportsRoutines) {
            attributes.add(Attribute.INTERNAL);
        }
        FunctionBuilder function =
                program.function(routine.symbol(), routine.signature(), attributes.toArray(Attribute[]::new));
        routines.put(routine, function);
        routine.body().accept(new Emitter(this, function));
        return function;
    }

    /** A literal is a static object. */
    public Symbol string(String text) {
        return strings.computeIfAbsent(text, unused -> {
            byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
            literalBytes += HeapLayout.stringSize(bytes.length);
            return staticObject("literal.string", HeapLayout.stringSize(bytes.length))
                    .putBytes(HeapLayout.STATIC_STRING_MARK, word(((long) bytes.length << Integer.SIZE) + 1))
                    .putBytes(HeapLayout.STRING_BYTES, bytes);
        });
    }

    /** So is a function that captures nothing. */
    public Symbol closure(FunctionBuilder function, int arity) {
        return staticObject("literal.function", HeapLayout.FUNCTION_SEGMENT)
                .putAddress(HeapLayout.FUNCTION_CODE, function)
                .putBytes(HeapLayout.FUNCTION_ARITY, word(arity))
                .constant();
    }

    private Global staticObject(String name, long size) {
        return program.global(unique(name), size, Long.BYTES)
                .putAddress(HeapLayout.HEADER, segment)
                .internal();
    }

    public static byte[] word(long value) {
        return ByteBuffer.allocate(Long.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putLong(value)
                .array();
    }
}
