package dev.fairway.llvm.code;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Switch;
import dev.fairway.ir.graph.Unreachable;
import dev.fairway.llvm.code.Labels.Label;
import dev.fairway.llvm.lower.LlvmEmitter;
import dev.fairway.llvm.lower.LlvmValue;
import dev.fairway.llvm.lower.Lowering;
import dev.fairway.llvm.outline.FunctionHeader;
import dev.fairway.llvm.outline.LlvmGlobal;
import dev.fairway.llvm.outline.Metadata;
import dev.fairway.llvm.syntax.Keyword;
import dev.fairway.llvm.syntax.LlvmLexer;
import dev.fairway.llvm.syntax.LlvmToken;
import dev.fairway.llvm.type.LlvmType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the instructions that end a block. */
final class TerminatorReader {
    private final Lowering lowering;
    private final LlvmEmitter emitter;
    private final LlvmLexer lexer;
    private final Operands operands;
    private final Labels labels;
    private final Attachments attachments;
    private final LlvmGlobal function;

    /** A case, and its place among the successors in the text. */
    private record Case(long key, Block target, int successor, int position) {}

    TerminatorReader(
            Lowering lowering, Operands operands, Labels labels, Attachments attachments, LlvmGlobal function) {
        this.lowering = lowering;
        this.emitter = lowering.emitter();
        this.lexer = operands.lexer;
        this.operands = operands;
        this.labels = labels;
        this.attachments = attachments;
        this.function = function;
    }

    /** Tells whether there was a terminator to read. */
    boolean read() {
        if (lexer.accept(Keyword.BR)) {
            readBranch();
        } else if (lexer.accept(Keyword.RET)) {
            readReturn();
        } else if (lexer.accept(Keyword.SWITCH)) {
            readSwitch();
        } else if (lexer.accept(Keyword.INDIRECTBR)) {
            readIndirectBranch();
        } else if (lexer.accept(Keyword.UNREACHABLE)) {
            emitter.block().terminate(new Unreachable());
        } else {
            return false;
        }
        attachments.read();
        return true;
    }

    private void readReturn() {
        FunctionHeader.Formal result = requireNonNull(function.header()).result();
        operands.expectType(result.type());
        lowering.calls()
                .leave(result, result.type() == LlvmType.VOID ? LlvmValue.NOTHING : operands.value(result.type()));
    }

    private void readBranch() {
        if (lexer.at(Keyword.LABEL)) {
            emitter.block().jumpTo(labels.expectTarget().first);
            return;
        }
        Node condition = operands.typed(LlvmType.I1).node();
        lexer.expect(LlvmToken.COMMA);
        Block ifTrue = labels.expectTarget().first;
        lexer.expect(LlvmToken.COMMA);
        Block ifFalse = labels.expectTarget().first;
        If branch = emitter.block().terminate(new If(condition, ifTrue, ifFalse, 0.5, Branch.Source.ESTIMATED));
        Metadata.Weights weights = readWeights(2);
        branch.setMispredictionRate(attachments.mispredictionRate());
        if (weights != null) {
            branch.setWeights(weights.source(), weights.values());
        }
    }

    private Metadata.@Nullable Weights readWeights(int successors) {
        Metadata.Weights weights = attachments.read().weights();
        if (weights != null && weights.values().length != successors) {
            throw emitter.error(
                    "there are " + weights.values().length + " branch weights for " + successors + " successors");
        }
        return weights;
    }

    private void readSwitch() {
        LlvmValue value = operands.integer();
        boolean isWide = value.parts().length > 1;
        Node selector = isWide
                ? emitter.i64(0)
                : value.type() == LlvmType.I1
                        ? lowering.integers().unsigned(value, LlvmType.I8).node()
                        : value.node();
        lexer.expect(LlvmToken.COMMA);
        Block otherwise = labels.expectTarget().first;
        List<Case> cases = new ArrayList<>();
        lexer.expect(LlvmToken.OPEN_BRACKET);
        while (!lexer.accept(LlvmToken.CLOSE_BRACKET)) {
            int position = lexer.position();
            int successor = cases.size() + 1;
            LlvmValue key = operands.typed(value.type());
            if (!(key.node() instanceof Constant constant)) {
                throw lexer.error(position, "the value of a case must be a constant");
            }
            if (isWide) {
                // The graph switches on one word: here, the number of the case that matches.
                Node matches = lowering.integers().compare(Predicate.EQ, value, key);
                selector = emitter.folder().select(matches, emitter.i64(successor), selector);
            }
            lexer.expect(LlvmToken.COMMA);
            cases.add(
                    new Case(isWide ? successor : constant.value(), labels.expectTarget().first, successor, position));
        }
        terminate(selector, otherwise, cases, readWeights(cases.size() + 1));
    }

    /** The address of a block is a small integer, so this is a switch whose default cannot be reached. */
    private void readIndirectBranch() {
        Node selector = emitter.folder().convert(Op.BITCAST, Type.I64, operands.pointer());
        List<Case> cases = new ArrayList<>();
        BitSet seen = new BitSet();
        int listed = 0;
        lexer.expect(LlvmToken.COMMA);
        lexer.expect(LlvmToken.OPEN_BRACKET);
        while (listed == 0 ? !lexer.at(LlvmToken.CLOSE_BRACKET) : lexer.accept(LlvmToken.COMMA)) {
            Label target = labels.expectTarget();
            int address = function.blockAddress(target.key);
            listed++;
            if (!seen.get(address)) {
                seen.set(address);
                cases.add(new Case(address, target.first, listed, emitter.position()));
            }
        }
        lexer.expect(LlvmToken.CLOSE_BRACKET);
        Metadata.Weights given = readWeights(listed);
        double[] weights = new double[listed + 1];
        Arrays.setAll(weights, i -> i == 0 ? 0 : given == null ? 1 : given.values()[i - 1]);
        Block nowhere = emitter.graph().newBlock();
        nowhere.terminate(new Unreachable());
        terminate(
                selector,
                nowhere,
                cases,
                new Metadata.Weights(given == null ? Branch.Source.ESTIMATED : given.source(), weights));
    }

    private void terminate(Node selector, Block otherwise, List<Case> cases, Metadata.@Nullable Weights given) {
        cases.sort(Comparator.comparingLong(Case::key));
        long[] keys = new long[cases.size()];
        Edge[] edges = new Edge[cases.size() + 1];
        double[] weights = new double[edges.length];
        edges[0] = new Edge(otherwise, 0);
        weights[0] = given == null ? 1 : given.values()[0];
        for (int i = 0; i < keys.length; i++) {
            Case each = cases.get(i);
            if (i > 0 && each.key() == keys[i - 1]) {
                throw lexer.error(each.position(), "this switch already has a case for that value");
            }
            keys[i] = each.key();
            edges[i + 1] = new Edge(each.target(), 0);
            weights[i + 1] = given == null ? 1 : given.values()[each.successor()];
        }
        Branch.Source source = given == null ? Branch.Source.ESTIMATED : given.source();
        Switch choice = emitter.block().terminate(new Switch(selector, keys, edges, source));
        choice.setWeights(source, weights);
        choice.setMispredictionRate(attachments.mispredictionRate());
    }
}
