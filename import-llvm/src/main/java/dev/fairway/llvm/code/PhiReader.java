package dev.fairway.llvm.code;

import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Phi;
import dev.fairway.llvm.code.Labels.Label;
import dev.fairway.llvm.lower.LlvmEmitter;
import dev.fairway.llvm.lower.LlvmValue;
import dev.fairway.llvm.syntax.LlvmLexer;
import dev.fairway.llvm.syntax.LlvmToken;
import dev.fairway.llvm.syntax.Unsupported;
import dev.fairway.llvm.type.LlvmType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads phis in two steps. The first makes the nodes and notes where each incoming value is written. The second comes
 * back to that text when the function is complete, when every name is defined and every edge exists.
 */
final class PhiReader {
    private final LlvmEmitter emitter;
    private final LlvmLexer lexer;
    private final Locals locals;
    private final Labels labels;
    private final List<Pending> pending = new ArrayList<>();

    private record Incoming(Label from, int position) {}

    private record Pending(LlvmValue phi, Block block, List<Incoming> incoming, int position) {}

    PhiReader(LlvmEmitter emitter, Locals locals, Labels labels) {
        this.emitter = emitter;
        this.lexer = locals.lexer;
        this.locals = locals;
        this.labels = labels;
    }

    LlvmValue read() {
        ExpressionReader.readOpcode(lexer);
        LlvmType type = locals.types.readValueType();
        if (type.staysInMemory()) {
            throw emitter.error(Unsupported.LARGE_VALUE.refusal("a phi of " + type));
        }
        List<Incoming> incoming = new ArrayList<>();
        while (incoming.isEmpty() ? lexer.at(LlvmToken.OPEN_BRACKET) : lexer.acceptListComma()) {
            lexer.expect(LlvmToken.OPEN_BRACKET);
            int position = lexer.position();
            while (!lexer.at(LlvmToken.COMMA) && !lexer.at(LlvmToken.CLOSE_BRACKET) && !lexer.at(LlvmToken.END)) {
                lexer.skip();
            }
            lexer.expect(LlvmToken.COMMA);
            incoming.add(new Incoming(labels.expectName(), position));
            lexer.expect(LlvmToken.CLOSE_BRACKET);
        }
        Node[] parts = new Node[type.partCount()];
        Arrays.setAll(parts, i -> emitter.block().newPhi(type.part(i)));
        LlvmValue phi = new LlvmValue(type, parts);
        pending.add(new Pending(phi, emitter.block(), incoming, emitter.position()));
        return phi;
    }

    void finish() {
        @Nullable
        LlvmValue[] byBlock =
                new LlvmValue[pending.isEmpty() ? 0 : emitter.graph().blockLimit()];
        for (Pending each : pending) {
            emitter.setPosition(each.position());
            if (each.block() == emitter.graph().start()) {
                throw emitter.error("the first block of a function can have no phi");
            }
            for (Incoming incoming : each.incoming()) {
                lexer.seek(incoming.position());
                emitter.moveTo(incoming.from().last);
                byBlock[incoming.from().last.index()] =
                        locals.valueAtEndOf(incoming.from(), each.phi().type());
                lexer.require(LlvmToken.COMMA);
            }
            connect(each, byBlock);
        }
    }

    /** Gives a phi an input for each edge, and leaves the table empty again. */
    private void connect(Pending each, @Nullable LlvmValue[] byBlock) {
        Block block = each.block();
        for (int i = 0; i < block.predecessorCount(); i++) {
            Block from = block.predecessor(i).from();
            LlvmValue value = byBlock[from.index()];
            if (value == null) {
                throw emitter.error(
                        "this phi has no value for the predecessor " + labels.describe(labels.endingIn(from)));
            }
            for (int part = 0; part < value.parts().length; part++) {
                ((Phi) each.phi().parts()[part]).addInput(value.parts()[part]);
            }
        }
        for (int i = 0; i < block.predecessorCount(); i++) {
            byBlock[block.predecessor(i).from().index()] = null;
        }
        for (Incoming incoming : each.incoming()) {
            if (byBlock[incoming.from().last.index()] != null) {
                throw lexer.error(
                        incoming.position(), labels.describe(incoming.from()) + " does not branch to this block");
            }
        }
    }
}
