package dev.fairway.ir.builder;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.RootAccess;
import dev.fairway.ir.graph.RootSlot;

/**
 * A variable that a garbage collector can see. It holds an i64 or a ptr, the <em>word</em>, which the collector may
 * change during any call that is not known to be {@link Attribute#NO_COLLECT}, and an i64 <em>tag</em>, which the
 * collector only reads. Between such calls, a root costs no more than a {@link Variable}.
 *
 * <p>A value that was read from a root is a copy that no collector updates: read the root again after a call. The
 * collector need not see a root whose word is not used afterwards, so a root keeps nothing alive by merely existing.
 */
public final class Root {
    private final FunctionBody body;
    private final RootSlot slot;

    /** Where the root was made, which must dominate its uses. */
    private final Value declaration;

    Root(FunctionBody body, Value word, Value tag, long firstReferenceTag) {
        this.body = body;
        slot = body.graph.add(body.checked(new RootSlot(body.typeOf(word), firstReferenceTag)));
        declaration = new Value(slot, body.here(), "a root");
        set(word, tag);
    }

    /** Returns the present word. */
    public Value get() {
        return body.fixed(RootAccess.get(body.use(declaration)));
    }

    /** Returns the present tag. */
    public Value tag() {
        return body.fixed(RootAccess.getTag(body.use(declaration)));
    }

    /** Sets the word, and keeps the tag. */
    public void set(Value word) {
        set(word, tag());
    }

    /** Sets the word and the tag. */
    public void set(Value word, Value tag) {
        body.append(RootAccess.set(
                body.use(declaration),
                body.use(body.require(word, slot.type(), "this root")),
                body.use(body.require(tag, Type.I64, "a root's tag"))));
    }
}
