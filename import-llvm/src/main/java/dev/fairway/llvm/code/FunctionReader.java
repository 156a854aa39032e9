package dev.fairway.llvm.code;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.SourceException;
import dev.fairway.ir.SourcePosition;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.NodeSourcePosition;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.llvm.lower.CallLowering;
import dev.fairway.llvm.lower.LlvmEmitter;
import dev.fairway.llvm.lower.LlvmValue;
import dev.fairway.llvm.lower.Lowering;
import dev.fairway.llvm.outline.Attributes;
import dev.fairway.llvm.outline.FunctionHeader;
import dev.fairway.llvm.outline.FunctionHeader.Formal;
import dev.fairway.llvm.outline.LlvmGlobal;
import dev.fairway.llvm.outline.Metadata;
import dev.fairway.llvm.outline.Outline;
import dev.fairway.llvm.syntax.Keyword;
import dev.fairway.llvm.syntax.LlvmLexer;
import dev.fairway.llvm.syntax.LlvmToken;
import dev.fairway.llvm.syntax.NameMap;
import dev.fairway.llvm.syntax.Refusal;
import dev.fairway.llvm.syntax.Unsupported;
import dev.fairway.llvm.type.LlvmType;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads one function's body into a graph, in a single pass with no syntax tree. After a refusal it reads on, only to
 * find the others.
 */
public final class FunctionReader {
    public static final Unsupported.Reason EXCEPTIONS = Unsupported.EXCEPTIONS.refusal("exception handling");

    private final LlvmGlobal function;
    private final Lowering lowering;
    private final LlvmEmitter emitter;
    private final LlvmLexer lexer;
    private final Attachments attachments;
    private final Labels labels;
    private final Locals locals;
    private final ExpressionReader expressions;
    private final MemoryReader memory;
    private final Lifetimes lifetimes;
    private final CallReader calls;
    private final PhiReader phis;
    private final TerminatorReader terminators;

    /** What the functions of a module have in common: its regions, and tables that would be costly to make anew. */
    public static final class Shared {
        private final Attachments attachments;
        private final NameMap<Labels.Label> labels = new NameMap<>();
        private final NameMap<Locals.Local> locals = new NameMap<>();
        private final NameMap<CallReader.Callee> callees = new NameMap<>();

        public Shared(Outline module) {
            attachments = new Attachments(module);
        }
    }

    public FunctionReader(LlvmGlobal function, Lowering lowering, Shared shared) {
        shared.labels.clear();
        shared.locals.clear();
        this.function = function;
        this.lowering = lowering;
        this.emitter = lowering.emitter();
        this.lexer = emitter.module().lexer();
        this.attachments = shared.attachments;
        this.labels = new Labels(emitter, shared.labels);
        this.locals = new Locals(lowering, labels, shared.locals);
        this.expressions = new ExpressionReader(lowering, locals, false);
        this.memory = new MemoryReader(lowering, locals, attachments);
        this.lifetimes = new Lifetimes(emitter, locals);
        this.calls = new CallReader(lowering, locals, lifetimes, shared.callees);
        this.phis = new PhiReader(emitter, locals, labels);
        this.terminators = new TerminatorReader(lowering, locals, labels, attachments, function);
    }

    /** Returns null if something was refused, which the function's {@linkplain LlvmGlobal#refusals list} then has. */
    public @Nullable FunctionDefinition read() {
        FunctionHeader header = requireNonNull(function.header());
        emitter.setPosition(function.position());
        emitter.setOrigin(NodeSourcePosition.of(function.symbol(), null));
        if (!function.isLocal()) {
            lowering.calls().requireKnownRegisters(header);
        }
        List<LlvmValue> parameters = lowering.calls().enter(header);
        for (int i = 0; i < parameters.size(); i++) {
            Formal parameter = header.parameters().get(i);
            locals.define(parameter.key(), parameters.get(i), null, parameter.position());
        }
        lexer.seek(header.body() + 1);
        do {
            readBlock();
        } while (!lexer.at(LlvmToken.CLOSE_BRACE));
        if (!function.refusals().isEmpty()) {
            return null;
        }
        labels.requireAllDefined();
        phis.finish();
        locals.finish();
        Graph graph = emitter.graph();
        graph.compact();
        lifetimes.overlaySlots();
        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        traits.addAll(CallLowering.traits(header, graph.prototype(), false));
        if (header.profile() >= 0) {
            Metadata metadata = emitter.module().metadata();
            lexer.seek(header.profile());
            graph.setEntryCount(metadata.entryCount(metadata.expectNode()));
        }
        if (graph.entryCount() == 0) {
            traits.add(Trait.COLD);
        }
        Attributes attributes = header.attributes();
        return new FunctionDefinition(
                function.symbol(),
                function.linkage(attributes),
                traits,
                graph,
                attributes.section(),
                Math.max(1, attributes.alignment()));
    }

    private void readBlock() {
        int position = lexer.position();
        int key = lexer.at(LlvmToken.LABEL) ? lexer.expectName(LlvmToken.LABEL) : Formal.UNNAMED;
        labels.begin(locals.claim(key, position), position);
        boolean phisAllowed = true;
        while (true) {
            skipDebugRecords();
            emitter.setPosition(lexer.position());
            Block first = labels.current().first;
            int firstNewNode = emitter.graph().nodeLimit();
            int start = lexer.position();
            boolean isLast;
            try {
                isLast = terminators.read();
                phisAllowed = !isLast && readInstruction(phisAllowed);
            } catch (Refusal refusal) {
                function.refusals().add(refusal);
                isLast = skipLine(start);
            } catch (SourceException e) {
                if (function.refusals().isEmpty() || lexer.at(LlvmToken.END)) {
                    throw e;
                }
                isLast = skipLine(start); // It may only be the rest of what was refused.
            }
            locate(first, firstNewNode);
            if (isLast) {
                labels.end();
                return;
            }
        }
    }

    /** Goes past the line that starts at an offset, and tells whether that was the last of its block. */
    private boolean skipLine(int start) {
        lexer.seek(start);
        while (!lexer.at(LlvmToken.CLOSE_BRACE)
                && !lexer.at(LlvmToken.END)
                && (lexer.position() == start || !lexer.startsLine())) {
            lexer.skip();
        }
        return lexer.at(LlvmToken.LABEL)
                || lexer.at(LlvmToken.CLOSE_BRACE)
                || emitter.block().isTerminated();
    }

    /** Gives the position of the last instruction to its nodes, and to its block if that has none yet. */
    private void locate(Block block, int firstNewNode) {
        SourcePosition position = attachments.takePosition();
        if (position == null) {
            return;
        }
        Graph graph = emitter.graph();
        NodeSourcePosition origin = NodeSourcePosition.of(function.symbol(), position);
        for (int id = firstNewNode; id < graph.nodeLimit(); id++) {
            if (graph.node(id) instanceof FixedNode node) {
                node.setOrigin(origin);
            }
        }
        if (block.position() == null) {
            block.setPosition(position);
        }
    }

    private void skipDebugRecords() {
        while (lexer.at(LlvmToken.HASH_NAME) && lexer.isFollowedBy('(')) {
            lexer.advance();
            lexer.skip();
        }
    }

    /** Tells whether the instruction was a phi. */
    private boolean readInstruction(boolean phisAllowed) {
        int position = lexer.position();
        int key = Formal.UNNAMED;
        if (lexer.at(LlvmToken.LOCAL)) {
            key = lexer.expectName(LlvmToken.LOCAL);
            lexer.expect(LlvmToken.EQUALS);
            emitter.setPosition(lexer.position());
        }
        boolean isPhi = lexer.at(Keyword.PHI);
        if (isPhi && !phisAllowed) {
            throw lexer.error("a phi must come before the other instructions of its block");
        }
        boolean isTailCall = lexer.at(Keyword.MUSTTAIL);
        LlvmValue value = readOperation();
        attachments.read();
        if (isTailCall) {
            requireReturnOf(key);
        }
        if (value.type() != LlvmType.VOID) {
            locals.define(key, value, labels.current(), position);
        } else if (key != Formal.UNNAMED) {
            throw lexer.error(position, "this instruction gives no value to name");
        }
        return isPhi;
    }

    /** Looks ahead for the {@code ret} of a tail call's result, which a cast between typed pointers may precede. */
    private void requireReturnOf(int result) {
        int position = lexer.position();
        int returned = result;
        boolean isWellFormed = true;
        skipDebugRecords();
        if (lexer.at(LlvmToken.LOCAL)) {
            returned = lexer.expectName(LlvmToken.LOCAL);
            isWellFormed = lexer.accept(LlvmToken.EQUALS)
                    && lexer.accept(Keyword.BITCAST)
                    && readsOperand(result)
                    && lexer.accept(Keyword.TO)
                    && emitter.module().types().read() == LlvmType.POINTER;
            attachments.read();
        }
        if (!isWellFormed || !lexer.accept(Keyword.RET) || !readsOperand(returned)) {
            throw lexer.error(position, "a 'musttail' call must be followed by a 'ret' of its result");
        }
        lexer.seek(position);
    }

    /** Reads a type and, unless that is void, tells whether the value after it is this one. */
    private boolean readsOperand(int key) {
        return emitter.module().types().read() == LlvmType.VOID
                || (lexer.at(LlvmToken.LOCAL) && (lexer.expectName(LlvmToken.LOCAL) == key || key == Formal.UNNAMED));
    }

    private LlvmValue readOperation() {
        LlvmValue value = switch (lexer.keyword()) {
            case LOAD -> memory.readLoad();
            case STORE -> memory.readStore();
            case ALLOCA -> memory.readAlloca(labels.inEntry());
            case CALL, TAIL, NOTAIL, MUSTTAIL -> calls.read();
            case PHI -> phis.read();
            case FENCE -> memory.readFence();
            case CMPXCHG -> memory.readCompareAndSwap();
            case ATOMICRMW -> memory.readUpdate();
            case VA_ARG -> memory.readVariableArgument();
            case CALLBR -> throw lexer.error(Unsupported.ASSEMBLY.refusal("asm goto ('callbr')"));
            case INVOKE, LANDINGPAD, RESUME, CATCHSWITCH, CATCHPAD, CATCHRET, CLEANUPPAD, CLEANUPRET ->
                throw lexer.error(EXCEPTIONS);
            default -> expressions.read();
        };
        if (value == null) {
            boolean endsBlock = lexer.at(LlvmToken.LABEL) || lexer.at(LlvmToken.CLOSE_BRACE);
            throw lexer.expected(
                    endsBlock ? "an instruction that ends the block, such as 'br' or 'ret'" : "an instruction");
        }
        return value;
    }
}
