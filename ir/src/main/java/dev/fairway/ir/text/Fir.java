package dev.fairway.ir.text;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.Program;
import dev.fairway.ir.SourceException;
import dev.fairway.ir.support.SourceText;
import dev.fairway.ir.unit.Unit;
import java.nio.file.Path;

/** The text form of programs. What one release prints, every later one reads. Any number of threads may use it. */
public final class Fir {
    /** The newest version of the format. It goes up when a file may hold something that older readers do not know. */
    static final int VERSION = 1;

    private Fir() {}

    /**
     * Reads a UTF-8 file. Nothing is folded or optimised.
     *
     * @throws SourceException if the text is not a valid program
     * @throws FairwayException if the file cannot be read
     */
    public static Program read(Path file) {
        return UnitParser.parse(SourceText.read(file));
    }

    /**
     * Reads a text, which errors call by the given name. Nothing is folded or optimised.
     *
     * @throws SourceException if the text is not a valid program
     */
    public static Program parse(String fileName, String text) {
        return UnitParser.parse(SourceText.of(fileName, text));
    }

    /** Returns a text that reads back as the same program, less unreachable blocks and pure values that are unused. */
    public static String print(Program program) {
        return UnitPrinter.print(Unit.of(program));
    }
}
