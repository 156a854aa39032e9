package dev.fairway.skiff.syntax;

import dev.fairway.ir.SourcePosition;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Resolves names while a script is read. A name that no enclosing block has declared is top-level. A function may use
 * such a name before the script declares it, and the compiler looks for those that the script never declares.
 */
final class Scopes {
    /** A function that is being read. */
    private static final class Frame {
        final Deque<Map<String, Binding>> blocks = new ArrayDeque<>();
        final Set<Binding> captures = new LinkedHashSet<>();
    }

    private final Map<String, Binding> topLevel = new LinkedHashMap<>();

    /** The innermost comes first. The last is the script, which has no block at its top level. */
    private final Deque<Frame> frames = new ArrayDeque<>(List.of(new Frame()));

    List<Binding> topLevel() {
        return List.copyOf(topLevel.values());
    }

    boolean isAtTopLevel() {
        return frames.element().blocks.isEmpty();
    }

    <T> T inBlock(Supplier<T> content) {
        frames.element().blocks.push(new HashMap<>());
        T result = content.get();
        frames.element().blocks.pop();
        return result;
    }

    /** Reads a function. The reader declares its parameters, into the list that it is given, and returns the body. */
    Expression.Function inFunction(SourcePosition at, String name, Function<List<Binding>, List<Statement>> reader) {
        frames.push(new Frame());
        List<Binding> parameters = new ArrayList<>();
        List<Statement> body = inBlock(() -> reader.apply(parameters));
        return new Expression.Function(at, name, parameters, List.copyOf(frames.pop().captures), body);
    }

    /** In a block, a second declaration hides the first. At the top level, it assigns to it. */
    Binding declare(String name) {
        Binding binding = isAtTopLevel() ? topLevel(name) : new Binding(name, false);
        binding.isAssigned |= binding.isDeclared;
        binding.isDeclared = true;
        if (!isAtTopLevel()) {
            frames.element().blocks.element().put(name, binding);
        }
        return binding;
    }

    Binding use(String name) {
        List<Frame> crossed = new ArrayList<>();
        for (Frame frame : frames) {
            for (Map<String, Binding> block : frame.blocks) {
                Binding binding = block.get(name);
                if (binding != null) {
                    binding.isCaptured |= !crossed.isEmpty();
                    crossed.forEach(inner -> inner.captures.add(binding));
                    return binding;
                }
            }
            crossed.add(frame);
        }
        Binding binding = topLevel(name);
        binding.isCaptured |= frames.size() > 1;
        return binding;
    }

    private Binding topLevel(String name) {
        return topLevel.computeIfAbsent(name, unused -> new Binding(name, true));
    }
}
