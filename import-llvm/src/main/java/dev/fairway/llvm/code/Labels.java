package dev.fairway.llvm.code;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.graph.Block;
import dev.fairway.llvm.lower.LlvmEmitter;
import dev.fairway.llvm.syntax.Keyword;
import dev.fairway.llvm.syntax.LlvmLexer;
import dev.fairway.llvm.syntax.LlvmToken;
import dev.fairway.llvm.syntax.NameMap;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The blocks of the function that is being read. A label may be used before it is defined. */
final class Labels {
    private final LlvmLexer lexer;
    private final LlvmEmitter emitter;
    private final NameMap<Label> byKey;
    private final List<Label> all = new ArrayList<>();
    private @Nullable Label current;

    /** A block of LLVM's, which lowering may turn into several of the graph's. */
    static final class Label {
        final int key;
        final int firstMention;
        final Block first;
        Block last;
        boolean isDefined;

        Label(int key, int firstMention, Block first) {
            this.key = key;
            this.firstMention = firstMention;
            this.first = first;
            this.last = first;
        }
    }

    Labels(LlvmEmitter emitter, NameMap<Label> byKey) {
        this.lexer = emitter.module().lexer();
        this.emitter = emitter;
        this.byKey = byKey;
    }

    Label current() {
        return requireNonNull(current);
    }

    boolean inEntry() {
        return current().first == emitter.graph().start();
    }

    /** Goes on in the block with this name. */
    void begin(int key, int position) {
        Label label = mention(key, position);
        if (label.isDefined) {
            throw lexer.error(position, "the label " + describe(label) + " is defined twice");
        }
        label.isDefined = true;
        current = label;
        emitter.graph().moveToEnd(label.first);
        emitter.moveTo(label.first);
    }

    void end() {
        current().last = emitter.block();
    }

    /** Takes {@code %name}. */
    Label expectName() {
        int position = lexer.position();
        return mention(lexer.expectName(LlvmToken.LOCAL), position);
    }

    /** Takes {@code label %name}, as the target of a branch. */
    Label expectTarget() {
        lexer.expect(Keyword.LABEL);
        int position = lexer.position();
        Label label = expectName();
        if (label.first == emitter.graph().start()) {
            throw lexer.error(position, "nothing may branch to the first block of a function");
        }
        return label;
    }

    private Label mention(int key, int position) {
        Label label = byKey.get(key);
        if (label == null) {
            label = new Label(
                    key,
                    position,
                    all.isEmpty() ? emitter.graph().start() : emitter.graph().newBlock());
            if (!LlvmLexer.isNumbered(key)) {
                label.first.setName(lexer.nameOf(key));
            }
            byKey.put(key, label);
            all.add(label);
        }
        return label;
    }

    void requireAllDefined() {
        for (Label label : all) {
            if (!label.isDefined) {
                throw lexer.error(label.firstMention, "the label " + describe(label) + " is not defined");
            }
        }
    }

    /** Returns the label that a terminated block of the graph ends. For error messages: it searches. */
    Label endingIn(Block block) {
        return all.stream().filter(label -> label.last == block).findFirst().orElseThrow();
    }

    String describe(Label label) {
        return "%" + lexer.nameOf(label.key);
    }
}
