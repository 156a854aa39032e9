package dev.fairway.codegen.aarch64.select;

import dev.fairway.codegen.aarch64.asm.Access;
import dev.fairway.codegen.aarch64.asm.Immediates;
import dev.fairway.codegen.aarch64.op.AArch64Op;
import dev.fairway.codegen.aarch64.op.Memory;
import dev.fairway.codegen.aarch64.op.MemoryOps;
import dev.fairway.codegen.aarch64.select.Addressing.Displaced;
import dev.fairway.codegen.lir.MachineOperand;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.lir.RegisterClass;
import dev.fairway.codegen.select.Idioms;
import dev.fairway.codegen.target.FunctionContext;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Convert;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.graph.Use;
import org.graalvm.collections.EconomicMap;
import org.graalvm.collections.Equivalence;

/**
 * Loads and stores that are not atomic. Selection runs backwards, so an access can take over work from a later node:
 * the load of its neighbour, or the step of its pointer. A store instead waits for that of its neighbour.
 */
final class MemoryPatterns extends Patterns {
    private final Addressing addressing;

    /** For an access that is still to be selected: the later node that it must deal with, or that has dealt with it. */
    private final EconomicMap<Node, Node> partners = EconomicMap.create(Equivalence.IDENTITY);

    MemoryPatterns(FunctionContext context, Addressing addressing) {
        super(context);
        this.addressing = addressing;
    }

    void load(Load load) {
        Node partner = partners.removeKey(load);
        if (partner instanceof Load second) {
            loadPair(load, second);
        } else if (partner instanceof Binary step) {
            advance(load, Access.load(load.type()), select.define(load), step);
        } else if (load.previous() instanceof Load first && standsAlone(first) && areNeighbours(first, load)) {
            leaveTo(first, load);
        } else {
            load(load, load, Access.load(load.type()));
        }
    }

    void loadSigned(Convert extension, Load load) {
        load(extension, load, Access.signedLoad(load.type()));
    }

    private void load(Node node, Load load, Access access) {
        Operand result = select.define(node);
        Memory address = addressing.use(load.address(), access);
        select.emit(new MemoryOps.Transfer(access, !load.isPlain(), result, address));
    }

    private void loadPair(Load first, Load second) {
        Access access = Access.load(first.type());
        boolean ascends = offsetOf(first) < offsetOf(second);
        Operand low = select.define(ascends ? first : second);
        Operand high = select.define(ascends ? second : first);
        Memory address = addressing.use(Addressing.displaced((ascends ? first : second).address()));
        select.emit(new MemoryOps.LoadPair(access, low, high, address));
    }

    /** Tells whether an access will be selected as it is, and has no partner yet. */
    private boolean standsAlone(MemoryAccess access) {
        Use use = access.firstUse();
        boolean mayBeFolded = use != null && access.hasOneUse() && use.user().is(Op.SEXT);
        return access.isPlain() && !mayBeFolded && !partners.containsKey(access);
    }

    private void leaveTo(MemoryAccess access, Node later) {
        if (access instanceof Load) {
            select.valueOf(access); // It must now be selected, even if nothing else asks for its value.
        }
        partners.put(access, later);
    }

    /** Has an access also step its pointer to the next round's, if it is that pointer's only other user. */
    boolean tryLeaveToAccess(Binary step) {
        Use one = step.left().firstUse();
        Use other = one == null ? null : one.next();
        if (one == null || other == null || other.next() != null || !(step.left() instanceof Phi)) {
            return false;
        }
        Node user = one.user() == step ? other.user() : one.user();
        if (isByConstant(step, Op.OFFSET)
                && Immediates.isStep(constantOf(step))
                && Idioms.feedsPhi(step)
                && user instanceof MemoryAccess access
                && access.address() == step.left()
                && select.comesEarlier(access)
                && standsAlone(access)) {
            leaveTo(access, step);
            return true;
        }
        return false;
    }

    private void advance(MemoryAccess node, Access access, MachineOperand value, Binary step) {
        Operand next = select.define(step);
        Operand pointer = select.use(node.address()).preferring(next);
        select.emit(new MemoryOps.Advance(access, value, next, pointer, (int) constantOf(step)));
    }

    void prefetch(Intrinsic node) {
        select.emit(new MemoryOps.Prefetch(addressing.use(node.operand(), Access.PRFM)));
    }

    void store(Store store) {
        Node partner = partners.removeKey(store);
        if (partner instanceof Store) {
            return;
        }
        if (partner instanceof Binary step) {
            advance(store, accessOf(store), storedBy(store), step);
        } else if (store.previous() instanceof Store first && standsAlone(first) && areNeighbours(first, store)) {
            partners.put(first, store);
            Memory place = addressing.use(Addressing.displaced(first.address()));
            select.prepend(transfer(first, place));
            select.emit(transfer(store, place.plus(offsetOf(store) - offsetOf(first))));
        } else {
            if (store.isTrapping() && store.accessType().bytes() > 1) {
                probe(store);
            }
            select.emit(transfer(store, addressing.use(store.address(), accessOf(store))));
        }
    }

    /**
     * A store that faults on its second page may have written to the first. So a load of the same bytes faults sooner.
     */
    private void probe(Store store) {
        Access access = Access.load(store.accessType());
        Operand unused = select.add(Operand.inRegister(select.newValue(store.accessType()), Operand.Role.DEFINITION));
        select.emit(new MemoryOps.Transfer(access, true, unused, addressing.use(store.address(), access)));
    }

    private static boolean areNeighbours(MemoryAccess first, MemoryAccess second) {
        Displaced one = Addressing.displaced(first.address());
        Displaced other = Addressing.displaced(second.address());
        Access access = accessOf(first);
        return second.isPlain()
                && access == accessOf(second)
                && one.base() == other.base()
                && Math.abs(one.offset() - other.offset()) == access.bytes()
                && access.pairReaches(Math.min(one.offset(), other.offset()));
    }

    private static long offsetOf(MemoryAccess access) {
        return Addressing.displaced(access.address()).offset();
    }

    /** Zero of any type is stored from the zero register. */
    private static Access accessOf(MemoryAccess node) {
        Type type = node.accessType();
        if (node instanceof Store store) {
            return Idioms.isConstant(store.value(), 0)
                    ? Access.store(RegisterClass.GENERAL, type.bytes())
                    : Access.store(type);
        }
        return Access.load(type);
    }

    private MachineOperand storedBy(Store store) {
        return generalOrZero(store.value());
    }

    private AArch64Op transfer(Store store, Memory place) {
        return new MemoryOps.Transfer(accessOf(store), !store.isPlain(), storedBy(store), place);
    }
}
