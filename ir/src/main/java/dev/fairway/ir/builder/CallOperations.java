package dev.fairway.ir.builder;

import dev.fairway.ir.Signature;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.CallResult;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Passing;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.TailCall;
import dev.fairway.ir.graph.Trait;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The part of {@link FunctionBuilder} that makes calls. */
abstract sealed class CallOperations extends EffectOperations permits CheckOperations {
    /** What a call takes over from the function that it names. */
    private static final Set<Attribute> SEEN_AT_CALLS =
            Set.of(Attribute.COLD, Attribute.NO_RETURN, Attribute.READ_ONLY, Attribute.PURE, Attribute.NO_COLLECT);

    CallOperations(FunctionBody body) {
        super(body);
    }

    /** Calls a function that has exactly one result, and returns that. */
    public Value call(Callee callee, Value... arguments) {
        requireOneResult(nameOf(callee), callee.signature());
        return invoke(callee, arguments).get(0);
    }

    /** Calls the function at an address, which must have this signature with exactly one result, and returns that. */
    public Value call(Signature signature, Value address, Value... arguments) {
        requireOneResult("the callee", signature);
        return invoke(signature, address, arguments).get(0);
    }

    /** Calls a function with any count of results, none included, and returns them. */
    public List<Value> invoke(Callee callee, Value... arguments) {
        return emitCall(prototype(callee, arguments), traitsAt(callee), address(callee), arguments);
    }

    /** Calls the function at an address, which must have this signature, and returns all its results. */
    public List<Value> invoke(Signature signature, Value address, Value... arguments) {
        return emitCall(prototype("the callee", signature, arguments), Set.of(), address, arguments);
    }

    /**
     * Ends the current block by leaving this function and letting another return in its place. Any number of tail calls
     * in a row take constant stack, at every level of optimisation. The callee must have this function's convention and
     * results, and neither may be variadic. This function's slots and roots end here.
     */
    public void tailCall(Callee callee, Value... arguments) {
        Node target = body.use(address(callee));
        body.end(new TailCall(prototype(callee, arguments), traitsAt(callee), target, body.use(arguments)));
    }

    /** Like {@link #tailCall(Callee, Value...)}, for the function at an address, which must have this signature. */
    public void tailCall(Signature signature, Value address, Value... arguments) {
        Prototype prototype = prototype("the callee", signature, arguments);
        body.end(new TailCall(prototype, Set.of(), body.use(address), body.use(arguments)));
    }

    /**
     * Calls a function from a managed one, and goes on whether it returns, traps or, as a host function, throws. All
     * that it wrote before stays written. Only a cancellation is not caught.
     */
    public Outcome tryCall(Callee callee, Value... arguments) {
        Prototype prototype = prototype(callee, arguments);
        Set<Trait> traits = EnumSet.of(Trait.CATCHING);
        traits.addAll(traitsAt(callee));
        traits.removeAll(Set.of(Trait.NO_RETURN, Trait.READ_ONLY, Trait.PURE));
        return new Outcome(body, emitCall(prototype, traits, address(callee), arguments));
    }

    /** Like {@link #tryCall(Callee, Value...)}, for the function at an address, which must have this signature. */
    public Outcome tryCall(Signature signature, Value address, Value... arguments) {
        Prototype prototype = prototype("the callee", signature, arguments);
        return new Outcome(body, emitCall(prototype, Set.of(Trait.CATCHING), address, arguments));
    }

    /** What is said about a body that may be replaced need not hold for the next. */
    private static Set<Trait> traitsAt(Callee callee) {
        Set<Attribute> attributes = new HashSet<>(
                callee instanceof FunctionBuilder defined
                        ? defined.attributes
                        : ((ImportedFunction) callee).attributes());
        attributes.retainAll(attributes.contains(Attribute.REDEFINABLE) ? Set.of() : SEEN_AT_CALLS);
        return Attribute.traits(attributes);
    }

    private void requireOneResult(String callee, Signature signature) {
        if (body.given(signature, "a signature").results().size() != 1) {
            throw body.misuse(callee + " has " + signature.results().size() + " results; use invoke instead of call");
        }
    }

    private Prototype prototype(Callee callee, Value[] arguments) {
        return prototype(nameOf(callee), callee.signature(), arguments);
    }

    private String nameOf(Callee callee) {
        return "'" + body.given(callee, "a callee").name() + "'";
    }

    private Prototype prototype(String callee, Signature signature, Value[] arguments) {
        List<Type> given = Arrays.stream(arguments).map(body::typeOf).toList();
        int named = body.given(signature, "a signature").isVariadic()
                ? Math.min(given.size(), signature.parameters().size())
                : given.size();
        if (!given.subList(0, named).equals(signature.parameters())) {
            throw body.misuse(
                    callee + " is " + signature + ", but is given " + Signature.of(given.toArray(Type[]::new)));
        }
        if (given.subList(named, given.size()).contains(Type.F32)) {
            throw body.misuse("C takes no f32 as a variable argument; widen it to f64 with fresize");
        }
        List<Passing> passings = new ArrayList<>(Prototype.of(signature).parameters());
        given.subList(named, given.size()).forEach(type -> passings.add(Passing.plain(type)));
        return new Prototype(passings, signature.results(), signature.convention(), signature.isVariadic());
    }

    private List<Value> emitCall(Prototype prototype, Set<Trait> traits, Value target, Value[] arguments) {
        Call call = new Call(prototype, traits, body.use(target), body.use(arguments));
        body.append(call);
        return IntStream.range(0, call.resultCount())
                .mapToObj(i -> body.fixed(new CallResult(call, i)))
                .toList();
    }
}
