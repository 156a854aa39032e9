package dev.fairway.llvm.code;

import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.SymbolAddress;
import dev.fairway.llvm.lower.Intrinsics;
import dev.fairway.llvm.lower.LlvmEmitter;
import dev.fairway.llvm.lower.LlvmValue;
import dev.fairway.llvm.lower.Lowering;
import dev.fairway.llvm.outline.Attributes;
import dev.fairway.llvm.outline.FunctionHeader;
import dev.fairway.llvm.outline.FunctionHeader.Formal;
import dev.fairway.llvm.outline.LlvmGlobal;
import dev.fairway.llvm.outline.Outline;
import dev.fairway.llvm.syntax.Keyword;
import dev.fairway.llvm.syntax.LlvmLexer;
import dev.fairway.llvm.syntax.LlvmToken;
import dev.fairway.llvm.syntax.NameMap;
import dev.fairway.llvm.syntax.Unsupported;
import dev.fairway.llvm.type.LlvmType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads calls: of functions, of intrinsics, and of inline assembly. */
final class CallReader {
    private final Lowering lowering;
    private final LlvmEmitter emitter;
    private final Outline module;
    private final LlvmLexer lexer;
    private final Operands operands;
    private final Lifetimes lifetimes;
    private final NameMap<Callee> callees;

    /** What a global's name says: the {@linkplain Intrinsics#baseName base name} of an intrinsic, or else null. */
    record Callee(@Nullable String intrinsic, boolean isDropped, boolean startsLifetime, boolean endsLifetime) {
        private static final Callee ORDINARY = new Callee(null, false, false, false);

        static Callee named(String symbol) {
            if (!symbol.startsWith(Intrinsics.PREFIX)) {
                return ORDINARY;
            }
            String name = Intrinsics.baseName(symbol);
            return new Callee(
                    name, Intrinsics.isDropped(name), name.equals("lifetime.start"), name.equals("lifetime.end"));
        }
    }

    /** A call's arguments, and the header of a function that would take just those. */
    private record Site(FunctionHeader header, List<LlvmValue> arguments) {}

    CallReader(Lowering lowering, Operands operands, Lifetimes lifetimes, NameMap<Callee> callees) {
        this.lifetimes = lifetimes;
        this.callees = callees;
        this.lowering = lowering;
        this.emitter = lowering.emitter();
        this.module = emitter.module();
        this.lexer = operands.lexer;
        this.operands = operands;
    }

    LlvmValue read() {
        boolean isTailCall = lexer.accept(Keyword.MUSTTAIL);
        boolean staysCall = !isTailCall && !lexer.accept(Keyword.TAIL) && lexer.accept(Keyword.NOTAIL);
        if (!lexer.at(Keyword.CALL)) {
            throw lexer.expected("'call'");
        }
        ExpressionReader.readOpcode(lexer);
        Attributes resultAttributes = module.attributes().read();
        int position = lexer.position();
        LlvmType stated = module.types().read();
        LlvmType resultType = stated.kind() == LlvmType.Kind.FUNCTION ? stated.result() : stated;
        if (resultType != LlvmType.VOID) {
            emitter.layout().requireValue(resultType, position);
        }
        Callee named = lexer.at(LlvmToken.GLOBAL) ? callee(lexer.key()) : Callee.ORDINARY;
        if (named.isDropped) {
            skipIntrinsic(named);
            return resultType == LlvmType.VOID ? LlvmValue.NOTHING : emitter.zero(resultType);
        }
        Formal result = new Formal(resultType, resultAttributes, Formal.UNNAMED, position);
        if (lexer.at(Keyword.ASM)) {
            return readAssembly(result, stated);
        }
        if (named.intrinsic != null) {
            return readIntrinsic(named.intrinsic, result, stated);
        }
        Node target = operands.value(LlvmType.POINTER).node();
        LlvmGlobal callee = target instanceof SymbolAddress address ? module.global(address.symbol()) : null;
        Attributes marks = staysCall ? Attributes.NONE.with(Attributes.Flag.NOT_TAIL_CALLED) : Attributes.NONE;
        Site site = readSite(result, stated, callee == null ? null : callee.header(), marks);
        if (callee == null || !callee.isLocal()) {
            lowering.calls().requireKnownRegisters(site.header());
        }
        return isTailCall
                ? lowering.calls().tailCall(site.header(), target, site.arguments())
                : lowering.calls().call(site.header(), target, site.arguments());
    }

    private Callee callee(int key) {
        Callee callee = callees.get(key);
        if (callee == null) {
            callee = Callee.named(lexer.nameOf(key));
            callees.put(key, callee);
        }
        return callee;
    }

    private void skipIntrinsic(Callee callee) {
        lexer.advance();
        lexer.require(LlvmToken.OPEN_PAREN);
        if (callee.startsLifetime || callee.endsLifetime) {
            lifetimes.note(lexer.position(), callee.startsLifetime);
        }
        lexer.skip();
        module.attributes().readAfterCall();
        if (lexer.at(LlvmToken.OPEN_BRACKET)) {
            lexer.skip(); // The bundles of an assumption only inform, too.
        }
    }

    private LlvmValue readIntrinsic(String name, Formal result, LlvmType stated) {
        lexer.advance();
        if (name.startsWith("experimental.") || name.endsWith("_register")) {
            // These take metadata, which would otherwise be refused as an argument and not by the intrinsic's name.
            throw emitter.error(Unsupported.INTRINSIC.refusal("the intrinsic " + Intrinsics.PREFIX + name));
        }
        return lowering.intrinsics()
                .lower(
                        name,
                        result.type(),
                        readSite(result, stated, null, Attributes.NONE).arguments());
    }

    private LlvmValue readAssembly(Formal result, LlvmType stated) {
        lexer.advance();
        boolean hasEffect = lexer.accept(Keyword.SIDEEFFECT);
        boolean isIntel = false;
        while (lexer.at(Keyword.OTHER_WORD) || lexer.at(Keyword.ALIGNSTACK)) {
            isIntel |= lexer.text().equals("inteldialect");
            lexer.advance();
        }
        int position = lexer.position();
        AssemblyText text = new AssemblyText(lowering, lexer.expectString(), isIntel, position);
        lexer.expect(LlvmToken.COMMA);
        String constraints = lexer.expectString();
        Site site = readSite(result, stated, null, Attributes.NONE);
        return new InlineAssembly(lowering).lower(text, constraints, hasEffect, site.header(), site.arguments());
    }

    /** Reads from the arguments on. What the callee's own header says counts as if the call said it. */
    private Site readSite(Formal result, LlvmType stated, @Nullable FunctionHeader callee, Attributes marks) {
        List<Formal> parameters = new ArrayList<>();
        List<LlvmValue> arguments = new ArrayList<>();
        lexer.expect(LlvmToken.OPEN_PAREN);
        if (!lexer.at(LlvmToken.CLOSE_PAREN)) {
            do {
                int position = lexer.position();
                LlvmType type = module.types().readValueType();
                Formal parameter = new Formal(type, module.attributes().read(), Formal.UNNAMED, position);
                boolean isDeclared = callee != null
                        && parameters.size() < callee.parameters().size();
                parameters.add(
                        callee != null && isDeclared
                                ? parameter.and(callee.parameters().get(parameters.size()))
                                : parameter);
                arguments.add(operands.value(type));
            } while (lexer.accept(LlvmToken.COMMA));
        }
        lexer.expect(LlvmToken.CLOSE_PAREN);
        boolean isSpelledOut = stated.kind() == LlvmType.Kind.FUNCTION;
        if (isSpelledOut && !fits(arguments, stated)) {
            throw lexer.error(result.position(), "the arguments do not fit the type " + stated);
        }
        Attributes attributes = module.attributes().readAfterCall().and(marks);
        if (lexer.accept(LlvmToken.OPEN_BRACKET)) {
            throw lexer.error(Unsupported.ATTRIBUTE.refusal("the operand bundle " + lexer.text()));
        }
        boolean variadic = isSpelledOut ? stated.isVariadic() : callee != null && callee.variadic();
        return new Site(
                callee == null
                        ? new FunctionHeader(result, parameters, variadic, attributes, -1, 0)
                        : new FunctionHeader(
                                result.and(callee.result()),
                                parameters,
                                variadic,
                                attributes.and(callee.attributes()),
                                -1,
                                0),
                arguments);
    }

    private static boolean fits(List<LlvmValue> arguments, LlvmType function) {
        List<LlvmType> parameters = function.parameters();
        boolean fits =
                function.isVariadic() ? arguments.size() >= parameters.size() : arguments.size() == parameters.size();
        for (int i = 0; fits && i < parameters.size(); i++) {
            fits = arguments.get(i).type() == parameters.get(i);
        }
        return fits;
    }
}
