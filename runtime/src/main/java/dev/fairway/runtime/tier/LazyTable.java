package dev.fairway.runtime.tier;

import dev.fairway.ir.Signature;
import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.SharedRegions;
import dev.fairway.ir.unit.Unit;
import dev.fairway.runtime.convention.GraphEmitter;
import dev.fairway.runtime.link.Image;
import dev.fairway.runtime.load.Loader;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;

/**
 * The cells of a program's lazy functions. A cell is zero until its function has a body, so a function costs no code
 * until then. Instead, a call that is compiled before that time first calls the table's <em>routine</em>, which has
 * Java load a missing body.
 */
final class LazyTable {
    static final Prototype ROUTINE = Prototype.of(Signature.of(Type.PTR));

    private static final String CELLS_NAME = "fairway.lazy_cells";
    private static final String ROUTINE_NAME = "fairway.require_body";

    /** The bodies and their parent may meet in one batch. */
    final SharedRegions regions = new SharedRegions();

    final Map<Long, String> namesByAddress = new ConcurrentHashMap<>();
    final Image image;

    /** Where the routine is called, with the address of a cell. */
    final long routine;

    /** Loads the table, and gives a program the symbols of the functions that it declares. */
    LazyTable(LoadedProgram program, Loader loader) {
        Laziness laziness = program.laziness;
        List<Definition> definitions = List.of(
                SharedWords.define(CELLS_NAME, laziness.functions().size() * Long.BYTES),
                GraphEmitter.function(ROUTINE_NAME, ROUTINE, code -> emitRoutine(code, laziness.firstNumber())));
        Links.Linked linked = new Links(loader, UnaryOperator.identity())
                .load(new Unit(definitions, Unit.Environment.NONE), program.options, program.safety, Set.of(), null);
        image = linked.image();
        routine = linked.code(ROUTINE_NAME);
        long cell = image.address(CELLS_NAME);
        for (Map.Entry<String, Prototype> function : laziness.functions().entrySet()) {
            program.symbols.put(
                    function.getKey(), new FunctionEntry(program, function.getKey(), function.getValue(), cell));
            cell += Long.BYTES;
        }
    }

    private static void emitRoutine(GraphEmitter code, long firstNumber) {
        Folder values = code.values();
        Node cell = code.parameter(0);
        code.rarely(code.isZero(code.load(Type.PTR, cell, 0)), () -> {
            Node offset = values.binary(
                    Op.SUB,
                    values.convert(Op.BITCAST, Type.I64, cell),
                    values.convert(Op.BITCAST, Type.I64, code.symbol(CELLS_NAME)));
            Node index = values.binary(Op.LSHR, offset, Long.numberOfTrailingZeros(Long.BYTES));
            code.call(
                    Prototype.ofC(List.of(Type.I64)),
                    Set.of(Trait.COLD),
                    code.symbol(Laziness.DEFINE),
                    values.binary(Op.ADD, index, firstNumber));
        });
        code.returnValues();
    }

    /** Inserts a call of the routine. A test of the cell around it is quicker to run, but slower to compile. */
    static void requireBody(FixedNode place, String routine, String cell, boolean tests) {
        GraphEmitter.insertBefore(place, code -> {
            Set<Trait> traits = tests ? Set.of(Trait.NO_COLLECT, Trait.COLD) : Set.of(Trait.NO_COLLECT);
            Runnable call = () -> code.call(ROUTINE, traits, code.symbol(routine), code.symbol(cell));
            if (tests) {
                code.rarely(code.isZero(code.load(Type.PTR, code.symbol(cell), 0)), call);
            } else {
                call.run();
            }
        });
    }
}
