package dev.fairway.cli.listing;

import dev.fairway.codegen.view.BlockView;
import dev.fairway.codegen.view.FunctionView;
import dev.fairway.ir.support.Printable;
import dev.fairway.opt.decision.Figures;
import dev.fairway.runtime.inspect.Inspection;
import dev.fairway.runtime.inspect.ListingLine;
import dev.fairway.runtime.platform.Capstone;
import java.util.List;

/** Writes a program's machine code for people to read: each function, and each block with how often it runs. */
public final class Listing {

    private final StringBuilder out = new StringBuilder();

    private Listing() {}

    public static String of(Inspection inspection) {
        Listing listing = new Listing();
        listing.out.append("; Code for ").append(inspection.architecture()).append(".\n");
        try (Capstone capstone = Capstone.open(inspection.architecture())) {
            if (capstone == null) {
                listing.out.append("; ").append(Capstone.MISSING).append('\n');
            }
            inspection.functions().forEach(function -> listing.write(function, new FunctionCode(function, capstone)));
        }
        return listing.out.toString();
    }

    private void write(FunctionView function, FunctionCode code) {
        String name = Printable.of(function.name());
        out.append("\nfunction ")
                .append(name)
                .append(": ; ")
                .append(function.code().bytes().length);
        out.append(function.isCold() ? " bytes in the cold region\n" : " bytes\n");
        writeBlocks(function, code, false);
        List<FunctionCode.Line> data = code.data();
        if (!data.isEmpty()) {
            out.append("  ; jump tables and constants\n");
            data.forEach(this::write);
        }
        if (function.blocks().stream().anyMatch(BlockView::isCold)) {
            out.append("\ncold part of ").append(name).append(": ; ");
            out.append(function.code().cold().bytes().length).append(" bytes\n");
            writeBlocks(function, code, true);
        }
    }

    private void writeBlocks(FunctionView function, FunctionCode code, boolean isCold) {
        boolean isMeasured = function.entryCount() >= 0;
        for (int place = 0; place < function.blocks().size(); place++) {
            BlockView block = function.blocks().get(place);
            if (block.isCold() == isCold) {
                String runs = isMeasured
                        ? "count " + Math.round(block.frequency() * function.entryCount())
                        : Figures.number(block.frequency()) + " per call";
                out.append("  ").append(Printable.of(code.labels().get(place)));
                out.append(": ; ").append(runs).append('\n');
                code.linesOf(block).forEach(this::write);
            }
        }
    }

    private void write(FunctionCode.Line line) {
        ListingLine.append(out, line.offset(), line.bytes(), line.text());
    }
}
