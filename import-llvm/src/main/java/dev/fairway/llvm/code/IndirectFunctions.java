package dev.fairway.llvm.code;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.AliasClass;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.MemoryAccess.Mode;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.graph.SymbolAddress;
import dev.fairway.ir.unit.DataDefinition;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.llvm.lower.LlvmEmitter;
import dev.fairway.llvm.lower.LlvmValue;
import dev.fairway.llvm.lower.Lowering;
import dev.fairway.llvm.outline.Attributes;
import dev.fairway.llvm.outline.FunctionHeader;
import dev.fairway.llvm.outline.FunctionHeader.Formal;
import dev.fairway.llvm.outline.LlvmGlobal;
import dev.fairway.llvm.outline.Outline;
import dev.fairway.llvm.outline.TargetTriple;
import dev.fairway.llvm.syntax.LlvmLexer;
import dev.fairway.llvm.syntax.LlvmToken;
import dev.fairway.llvm.syntax.Unsupported;
import dev.fairway.llvm.type.LlvmType;
import java.util.List;
import java.util.Set;

/**
 * Reads an {@code ifunc}, by which a library chooses code for the processor. It becomes a function that asks the
 * resolver on its first call, keeps the answer, and passes each call on. Threads that race all store the same answer.
 */
public final class IndirectFunctions {
    private static final double IS_FIRST_CALL = 1e-6;
    private static final int AT_HWCAP = 16;

    private IndirectFunctions() {}

    /** Returns the function, and the word in which it keeps its target. */
    public static List<Definition> read(LlvmGlobal global, Lowering lowering) {
        LlvmEmitter emitter = lowering.emitter();
        Outline module = emitter.module();
        LlvmLexer lexer = module.lexer();
        emitter.setPosition(global.position());
        lexer.seek(global.typePosition());
        LlvmType type = module.types().read();
        lexer.expect(LlvmToken.COMMA);
        LlvmGlobal resolver = new ConstantReader(lowering).pointer() instanceof SymbolAddress address
                ? module.global(address.symbol())
                : null;
        if (resolver == null || type.kind() != LlvmType.Kind.FUNCTION) {
            throw emitter.error("an ifunc has the type of a function, and names its resolver");
        }
        // Only a header tells which pointers stand for copies of structs.
        FunctionHeader model = module.namedBy(resolver).keySet().stream()
                .map(LlvmGlobal::header)
                .filter(header -> header != null
                        && header.result().type() == type.result()
                        && header.parameters().stream()
                                .map(Formal::type)
                                .toList()
                                .equals(type.parameters()))
                .findFirst()
                .orElse(null);
        if (model == null || type.isVariadic()) {
            throw emitter.error(Unsupported.INDIRECT_FUNCTION.refusal(
                    "an ifunc that is variadic, or whose resolver names no function of its type,"));
        }
        FunctionHeader header = new FunctionHeader(model.result(), model.parameters(), false, Attributes.NONE, -1, 0);
        String cell = global.symbol() + ".fairway.target";
        List<LlvmValue> arguments = lowering.calls().enter(header);
        lowering.calls()
                .leave(header.result(), lowering.calls().call(header, target(emitter, cell, resolver), arguments));
        return List.of(
                new FunctionDefinition(global.symbol(), global.linkage(Attributes.NONE), Set.of(), emitter.graph()),
                new DataDefinition(cell, Linkage.INTERNAL, Long.BYTES, Long.BYTES, new byte[0], List.of(), false));
    }

    private static Node target(LlvmEmitter emitter, String cell, LlvmGlobal resolver) {
        Graph graph = emitter.graph();
        Node known = emitter.append(new Load(Type.PTR, graph.symbol(cell), AliasClass.ANY, Mode.ATOMIC));
        Block first = graph.newBlock();
        Block ready = graph.newBlock();
        emitter.block()
                .terminate(new If(
                        emitter.folder().compare(Predicate.EQ, known, 0),
                        first,
                        ready,
                        IS_FIRST_CALL,
                        Branch.Source.HINTED));
        Phi target = ready.newPhi(Type.PTR);
        target.addInput(known);
        emitter.moveTo(first);
        // On AArch64, the loader hands a resolver the processor's capabilities.
        Node[] arguments = emitter.module().platform() == TargetTriple.AARCH64
                ? emitter.call("getauxval", Set.of(), List.of(Type.I64), emitter.i64(AT_HWCAP))
                : new Node[0];
        Node chosen = emitter.call(resolver.symbol(), Set.of(), List.of(Type.PTR), arguments)[0];
        emitter.append(new Store(graph.symbol(cell), chosen, AliasClass.ANY, Mode.ATOMIC));
        first.jumpTo(ready, chosen);
        emitter.moveTo(ready);
        return target;
    }
}
