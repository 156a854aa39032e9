package dev.fairway.codegen.aarch64;

import dev.fairway.codegen.aarch64.abi.Aapcs;
import dev.fairway.codegen.aarch64.link.AArch64LinkRules;
import dev.fairway.codegen.aarch64.select.AArch64Selector;
import dev.fairway.codegen.lir.RegisterClass;
import dev.fairway.codegen.object.LinkRules;
import dev.fairway.codegen.target.Backend;
import dev.fairway.codegen.target.FunctionContext;
import dev.fairway.codegen.target.Target;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Node;
import dev.fairway.opt.phase.CostModel;

/** ARMv8.0-A with the AAPCS64 ABI, as Linux has it. */
public final class AArch64Target implements Target {
    private final LinkRules linkRules = new AArch64LinkRules();

    @Override
    public LinkRules linkRules() {
        return linkRules;
    }

    @Override
    public int argumentRegisters(Type type) {
        return Aapcs.CONVENTION.arguments(RegisterClass.of(type)).size();
    }

    @Override
    public boolean supports(Node node) {
        return AArch64Selector.supports(node);
    }

    @Override
    public Node canaryAddress(FixedNode place) {
        return place.block().graph().symbol("__stack_chk_guard");
    }

    @Override
    public Backend newBackend(FunctionContext context) {
        return new AArch64Backend(context);
    }

    @Override
    public CostModel costs() {
        return AArch64CostModel.INSTANCE;
    }
}
