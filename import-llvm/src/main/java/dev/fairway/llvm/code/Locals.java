package dev.fairway.llvm.code;

import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.DeadCode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.llvm.code.Labels.Label;
import dev.fairway.llvm.lower.LlvmValue;
import dev.fairway.llvm.lower.Lowering;
import dev.fairway.llvm.outline.FunctionHeader;
import dev.fairway.llvm.syntax.LlvmLexer;
import dev.fairway.llvm.syntax.LlvmToken;
import dev.fairway.llvm.syntax.NameMap;
import dev.fairway.llvm.type.LlvmType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The named values of the function that is being read.
 *
 * <p>A value that is used before the text defines it gets a stand-in for each part: a load, about which no folding rule
 * assumes anything. The definition becomes the stand-in's input, and takes its place when the function is complete.
 *
 * <p>Dominance is checked here, on names rather than nodes, so that folding cannot hide a fault and the error has a
 * position. Only uses outside the defining block, of values outside the entry block, need the dominator tree.
 */
final class Locals extends Operands {
    private final Graph graph;
    private final Labels labels;
    private final ConstantReader constants;
    private final NameMap<Local> byKey;
    private final List<Node> standIns = new ArrayList<>();
    private final List<DistantUse> distantUses = new ArrayList<>();
    private int nextNumber;

    /** The label in which the operands that are being read are used, if that is not the current one. */
    private @Nullable Label usingLabel;

    /** A name and its value. */
    static final class Local {
        final int key;
        LlvmValue value;
        boolean isDefined;

        /** Null for a parameter. */
        @Nullable
        Label home;

        Local(int key, LlvmValue value) {
            this.key = key;
            this.value = value;
        }
    }

    private record DistantUse(Local local, Label user, int position) {}

    Locals(Lowering lowering, Labels labels, NameMap<Local> byKey) {
        super(lowering.emitter().module());
        this.graph = lowering.emitter().graph();
        this.labels = labels;
        this.constants = new ConstantReader(lowering);
        this.byKey = byKey;
    }

    /** Returns the key under which a value or a label goes: the next number, if the text gives it none. */
    int claim(int key, int position) {
        if (key == FunctionHeader.Formal.UNNAMED) {
            return LlvmLexer.numberedKey(nextNumber++);
        }
        if (LlvmLexer.isNumbered(key)) {
            if (LlvmLexer.numberOf(key) < nextNumber) {
                throw lexer.error(position, "numbered names must ascend: expected %" + nextNumber + " or higher");
            }
            nextNumber = LlvmLexer.numberOf(key) + 1;
        }
        return key;
    }

    void define(int givenKey, LlvmValue value, @Nullable Label home, int position) {
        int key = claim(givenKey, position);
        Local local = byKey.get(key);
        if (local == null) {
            local = new Local(key, value);
            byKey.put(key, local);
        } else if (local.isDefined) {
            throw lexer.error(position, describe(local) + " is defined twice");
        } else if (local.value.type() != value.type()) {
            throw lexer.error(
                    position, describe(local) + " is " + value.type() + ", but was used as " + local.value.type());
        } else {
            for (int i = 0; i < value.parts().length; i++) {
                graph.setInput(local.value.parts()[i], 0, value.parts()[i]);
            }
            local.value = value;
        }
        local.isDefined = true;
        local.home = home;
        if (!LlvmLexer.isNumbered(key)) {
            name(value, lexer.nameOf(key));
        }
    }

    private static void name(LlvmValue value, String name) {
        for (Node part : value.parts()) {
            if (part.name() == null && (!part.isLeaf() || part.is(Op.SLOT))) {
                part.setName(name);
            }
        }
    }

    @Override
    LlvmValue value(LlvmType type) {
        if (!lexer.at(LlvmToken.LOCAL)) {
            return constants.value(type);
        }
        Local local = byKey.get(lexer.key());
        if (local == null) {
            local = new Local(lexer.key(), standIn(type));
            byKey.put(local.key, local);
        }
        if (local.value.type() != type) {
            throw lexer.error(describe(local) + " is " + local.value.type() + ", not " + type);
        }
        Label user = usingLabel != null ? usingLabel : labels.current();
        Label home = local.home;
        if (!local.isDefined || (home != null && home != user && home.first != graph.start())) {
            distantUses.add(new DistantUse(local, user, lexer.position()));
        }
        lexer.advance();
        return local.value;
    }

    /** Returns the value of a name, without counting that as a use; null if the function has no such name. */
    @Nullable
    LlvmValue find(int key) {
        Local local = byKey.get(key);
        return local == null ? null : local.value;
    }

    /** Reads the operand of a phi, which is used at the end of a predecessor. */
    LlvmValue valueAtEndOf(Label predecessor, LlvmType type) {
        usingLabel = predecessor;
        LlvmValue value = value(type);
        usingLabel = null;
        return value;
    }

    private LlvmValue standIn(LlvmType type) {
        Node[] parts = new Node[type.partCount()];
        for (int i = 0; i < parts.length; i++) {
            parts[i] = graph.start().append(new Load(type.part(i), graph.constant(Type.PTR, 0)));
            standIns.add(parts[i]);
        }
        return new LlvmValue(type, parts);
    }

    /** Checks every use against its definition, and removes the stand-ins. */
    void finish() {
        for (DistantUse use : distantUses) {
            Label home = use.local().home;
            if (home == null) {
                throw lexer.error(use.position(), describe(use.local()) + " is not defined");
            }
            ControlFlow flow = ControlFlow.of(graph);
            Block user = use.user().first;
            // A use in the defining block is on this list only if it came first.
            if (flow.isReachable(user)
                    && (home == use.user()
                            || !flow.isReachable(home.first)
                            || !flow.dominators().dominates(home.first, user))) {
                throw lexer.error(use.position(), describe(use.local()) + " is not defined on every path to this use");
            }
        }
        if (standIns.isEmpty()) {
            return;
        }
        for (Node standIn : standIns) {
            // Code that cannot run may define a value as itself.
            graph.replace(standIn, standIn.input(0) == standIn ? graph.zero(standIn.type()) : standIn.input(0));
        }
        DeadCode.removeUnreachableBlocks(graph);
        DeadCode.removeUnusedNodes(graph);
    }

    private String describe(Local local) {
        return "%" + lexer.nameOf(local.key);
    }
}
