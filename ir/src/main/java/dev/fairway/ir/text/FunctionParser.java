package dev.fairway.ir.text;

import dev.fairway.ir.Convention;
import dev.fairway.ir.SourceException;
import dev.fairway.ir.SourcePosition;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.graph.UsageRules;
import dev.fairway.ir.text.FirToken.Kind;
import dev.fairway.ir.text.Syntax.BlockParameter;
import dev.fairway.ir.text.Syntax.Instruction;
import dev.fairway.ir.text.Syntax.Section;
import dev.fairway.ir.unit.Linkage;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the head of a function, and cuts its body into blocks. */
final class FunctionParser {
    private final FirTokens tokens;
    private final List<FirToken> names = new ArrayList<>();
    private final List<Type> types = new ArrayList<>();
    private final List<PassingSyntax> ways = new ArrayList<>();
    private final List<Integer> noAlias = new ArrayList<>(0);
    private boolean variadic;

    private final List<Section> sections = new ArrayList<>();
    private boolean blockIsOpen;

    FunctionParser(FirTokens tokens) {
        this.tokens = tokens;
    }

    Syntax.Function parse(FirToken name, Linkage linkage, Convention convention) {
        tokens.list("(", ")", () -> parameter(convention));
        Prototype prototype = new Prototype(
                PassingSyntax.resolve(ways, types, tokens.source()), tokens.results(), convention, variadic);
        FirToken firstTrait = tokens.peek();
        Set<Trait> traits = tokens.traits();
        String problem = UsageRules.problem(traits, prototype);
        if (problem != null) {
            throw tokens.error(firstTrait, problem);
        }
        int alignment = tokens.accept("align") ? tokens.alignment() : 1;
        String section = tokens.section();
        long entryCount = tokens.accept("entry_count") ? entryCount() : -1;
        SourcePosition position = SiteSyntax.parsePosition(tokens);
        tokens.skipLineEnd();
        tokens.expect("{");
        tokens.skipLineEnd();
        while (!tokens.at("}")) {
            line();
        }
        if (blockIsOpen || sections.isEmpty()) {
            throw unterminated(tokens.peek());
        }
        tokens.take();
        return new Syntax.Function(
                name, linkage, traits, alignment, section, entryCount, position, prototype, names, noAlias, sections);
    }

    private long entryCount() {
        FirToken start = tokens.peek();
        long count = Literal.parse(tokens).bits(Type.I64, tokens.source());
        if (count < 0) {
            throw tokens.error(start, "an entry count must lie between 0 and " + Long.MAX_VALUE);
        }
        return count;
    }

    private void parameter(Convention convention) {
        FirToken start = tokens.peek();
        if (variadic) {
            throw tokens.expected("')' after '...'");
        }
        if (tokens.accept("...")) {
            if (convention != Convention.C) {
                throw tokens.error(start, "only a c function can be variadic");
            }
            variadic = true;
        } else {
            BlockParameter parameter = typedName();
            names.add(parameter.name());
            types.add(parameter.type());
            ways.add(PassingSyntax.parse(tokens));
            FirToken mark = tokens.peek();
            if (tokens.accept("no_alias")) {
                if (parameter.type() != Type.PTR) {
                    throw tokens.error(mark, mark + " needs a ptr, not " + parameter.type());
                }
                noAlias.add(names.size() - 1);
            }
        }
    }

    private BlockParameter typedName() {
        FirToken name = tokens.expect(Kind.VALUE, "a parameter, as in '%count: i32'");
        tokens.expect(":");
        return new BlockParameter(name, tokens.type());
    }

    private void line() {
        if (tokens.at(Kind.VALUE)) {
            definitionLine(tokens.take());
        } else if (tokens.at(Kind.STRING)) {
            label(tokens.take());
        } else {
            FirToken word = tokens.expect(Kind.WORD, "an instruction, a label or '}'");
            if (tokens.at(":") || tokens.at("(")) {
                label(word);
            } else if (word.is("_")) {
                definitionLine(word);
            } else {
                instruction(word, List.of());
            }
        }
    }

    private void label(FirToken label) {
        if (blockIsOpen) {
            throw unterminated(label);
        }
        if (label.text().isEmpty()) {
            throw tokens.error(label, "a label cannot be empty");
        }
        List<BlockParameter> parameters = new ArrayList<>();
        if (tokens.at("(")) {
            if (sections.isEmpty()) {
                throw tokens.error(tokens.peek(), "the first block cannot have parameters");
            }
            tokens.list("(", ")", () -> parameters.add(typedName()));
        }
        tokens.expect(":");
        tokens.skipLineEnd();
        open(label, parameters);
    }

    private void open(@Nullable FirToken label, List<BlockParameter> parameters) {
        sections.add(new Section(label, parameters, new ArrayList<>()));
        blockIsOpen = true;
    }

    private void definitionLine(FirToken first) {
        List<FirToken> results = new ArrayList<>(List.of(first));
        while (tokens.acceptComma()) {
            results.add(tokens.at("_") ? tokens.take() : tokens.expect(Kind.VALUE, "a %name or '_'"));
        }
        tokens.expect("=");
        instruction(tokens.expect(Kind.WORD, "an operation"), results);
    }

    private void instruction(FirToken mnemonic, List<FirToken> results) {
        if (sections.isEmpty()) {
            open(null, List.of());
        } else if (!blockIsOpen) {
            throw tokens.error(
                    results.isEmpty() ? mnemonic : results.get(0), "expected a label or '}': the block has ended");
        }
        Instruction instruction = InstructionParser.parse(tokens, mnemonic, results);
        tokens.endLine();
        sections.get(sections.size() - 1).instructions().add(instruction);
        Op op = Spelling.OPERATIONS.get(mnemonic.text());
        blockIsOpen = op == null || op.shape() != Op.Shape.CONTROL;
    }

    private SourceException unterminated(FirToken place) {
        return tokens.error(
                place, "the block before this must end in jump, branch, switch, return, trap or unreachable");
    }
}
