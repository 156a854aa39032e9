package dev.fairway.llvm.outline;

import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Linkage.Binding;
import dev.fairway.ir.unit.Linkage.Visibility;
import dev.fairway.ir.unit.TlsModel;
import dev.fairway.llvm.outline.FunctionHeader.Formal;
import dev.fairway.llvm.syntax.Keyword;
import dev.fairway.llvm.syntax.LlvmLexer;
import dev.fairway.llvm.syntax.LlvmToken;
import dev.fairway.llvm.syntax.Unsupported;
import dev.fairway.llvm.type.LlvmType;
import dev.fairway.llvm.type.TypeReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Reads what each global says about itself before its body or its initialiser. */
final class HeaderReader {
    /** Functions that return twice whether or not their declaration says so. */
    private static final Set<String> RETURN_TWICE =
            Set.of("setjmp", "_setjmp", "sigsetjmp", "__sigsetjmp", "savectx", "vfork", "getcontext");

    private static final int STACK_ALIGNMENT = 16;

    private final LlvmLexer lexer;
    private final TypeReader types;
    private final AttributeReader attributes;
    private final boolean isForExecutable;

    HeaderReader(LlvmLexer lexer, TypeReader types, AttributeReader attributes, boolean isForExecutable) {
        this.isForExecutable = isForExecutable;
        this.lexer = lexer;
        this.types = types;
        this.attributes = attributes;
    }

    void read(LlvmGlobal global) {
        lexer.seek(global.position());
        if (lexer.accept(LlvmToken.GLOBAL)) {
            lexer.expect(LlvmToken.EQUALS);
            readVariable(global);
        } else {
            readFunction(global);
        }
    }

    private void readVariable(LlvmGlobal global) {
        Keyword linkage = readLinkage(global);
        global.isDefined = linkage != Keyword.EXTERNAL
                && linkage != Keyword.EXTERN_WEAK
                && linkage != Keyword.AVAILABLE_EXTERNALLY;
        if (lexer.accept(Keyword.THREAD_LOCAL)) {
            global.tlsModel = readTlsModel();
        }
        global.isInitializedElsewhere = attributes.read().has(Attributes.Flag.EXTERNALLY_INITIALIZED);
        global.kind = switch (lexer.keyword()) {
            case GLOBAL -> LlvmGlobal.Kind.VARIABLE;
            case CONSTANT -> LlvmGlobal.Kind.CONSTANT;
            case ALIAS -> LlvmGlobal.Kind.ALIAS;
            case IFUNC -> LlvmGlobal.Kind.INDIRECT_FUNCTION;
            default -> throw lexer.expected("'global', 'constant' or 'alias'");
        };
        lexer.advance();
        global.typePosition = lexer.position();
        types.read();
        global.isDefined |= global.kind == LlvmGlobal.Kind.ALIAS || global.kind == LlvmGlobal.Kind.INDIRECT_FUNCTION;
    }

    /** A linker makes the local exec model of the initial one, where it can. */
    private TlsModel readTlsModel() {
        boolean isFixed = isForExecutable;
        if (lexer.accept(LlvmToken.OPEN_PAREN)) {
            if (!Set.of("localdynamic", "initialexec", "localexec").contains(lexer.text())) {
                throw lexer.expected("'localdynamic', 'initialexec' or 'localexec'");
            }
            isFixed |= lexer.text().endsWith("exec");
            lexer.advance();
            lexer.expect(LlvmToken.CLOSE_PAREN);
        }
        return isFixed ? TlsModel.INITIAL_EXEC : TlsModel.DYNAMIC;
    }

    private void readFunction(LlvmGlobal global) {
        boolean hasBody = lexer.at(Keyword.DEFINE);
        lexer.advance();
        skipAttachments();
        Keyword linkage = readLinkage(global);
        global.isDefined = hasBody && linkage != Keyword.AVAILABLE_EXTERNALLY;
        Attributes resultAttributes = attributes.read();
        int resultPosition = lexer.position();
        Formal result = new Formal(types.read(), resultAttributes, Formal.UNNAMED, resultPosition);
        lexer.expect(LlvmToken.GLOBAL);
        List<Formal> parameters = new ArrayList<>();
        boolean variadic = readParameters(parameters);
        Attributes own = attributes.read();
        if (RETURN_TWICE.contains(global.symbol())) {
            own = own.with(Attributes.Flag.RETURNS_TWICE);
        }
        int profile = -1;
        if (hasBody) {
            profile = skipAttachments();
            lexer.require(LlvmToken.OPEN_BRACE);
        }
        global.header = new FunctionHeader(result, parameters, variadic, own, profile, lexer.position());
        if (linkage == Keyword.AVAILABLE_EXTERNALLY) {
            // The body is a copy of one elsewhere; but where inlining is forced, C programs rely on the copy alone.
            global.isDefined = hasBody && own.has(Attributes.Flag.ALWAYS_INLINE);
            global.isInlineCopy = global.isDefined;
            global.linkage = global.isDefined ? Linkage.INTERNAL : global.linkage;
        }
        if (own.stackAlignment() > STACK_ALIGNMENT) {
            throw lexer.error(global.position(), Unsupported.ATTRIBUTE.refusal("'alignstack' above 16 on a function"));
        }
        if (linkage == Keyword.COMMON) {
            throw lexer.error(global.position(), "only a variable can be 'common'");
        }
    }

    /** Tells whether the list ends in an ellipsis. */
    private boolean readParameters(List<Formal> parameters) {
        boolean variadic = false;
        lexer.expect(LlvmToken.OPEN_PAREN);
        if (!lexer.at(LlvmToken.CLOSE_PAREN)) {
            do {
                variadic = lexer.accept(LlvmToken.ELLIPSIS);
                if (!variadic) {
                    int position = lexer.position();
                    LlvmType type = types.read();
                    Attributes own = attributes.read();
                    int key = lexer.at(LlvmToken.LOCAL) ? lexer.expectName(LlvmToken.LOCAL) : Formal.UNNAMED;
                    parameters.add(new Formal(type, own, key, position));
                }
            } while (!variadic && lexer.accept(LlvmToken.COMMA));
        }
        lexer.expect(LlvmToken.CLOSE_PAREN);
        return variadic;
    }

    /** Returns the offset of the node that follows {@code !prof}; -1 if there is none. */
    private int skipAttachments() {
        int profile = -1;
        while (lexer.at(LlvmToken.METADATA)) {
            if (lexer.key() == lexer.keyOf("prof")) {
                lexer.advance();
                profile = lexer.position();
                Metadata.skipNode(lexer);
            } else {
                attributes.skipAttachment();
            }
        }
        return profile;
    }

    /** Reads linkage, preemption and visibility, and returns the word that gave the linkage. */
    private Keyword readLinkage(LlvmGlobal global) {
        Keyword word = lexer.keyword();
        Binding stated = switch (word) {
            case PRIVATE, INTERNAL, APPENDING -> Binding.LOCAL;
            case WEAK, WEAK_ODR, LINKONCE, LINKONCE_ODR -> Binding.WEAK;
            case COMMON -> Binding.COMMON;
            case EXTERNAL, EXTERN_WEAK, AVAILABLE_EXTERNALLY -> Binding.STRONG;
            default -> null;
        };
        if (word == Keyword.APPENDING && !global.symbol().startsWith("llvm.")) {
            global.isDefined = true;
            throw lexer.error(Unsupported.ATTRIBUTE.refusal("the linkage 'appending'"));
        }
        if (stated != null) {
            lexer.advance();
        }
        Binding binding = stated == null ? Binding.STRONG : stated;
        boolean isDirect = lexer.accept(Keyword.DSO_LOCAL) && binding == Binding.STRONG;
        while (lexer.at(Keyword.OTHER_WORD)
                && (lexer.text().equals("dso_preemptable") || lexer.text().equals("default"))) {
            lexer.advance();
        }
        Visibility visibility = lexer.accept(Keyword.HIDDEN)
                ? Visibility.HIDDEN
                : lexer.accept(Keyword.PROTECTED) || isDirect ? Visibility.PROTECTED : Visibility.DEFAULT;
        global.linkage = Linkage.of(binding, visibility);
        global.isWeakImport = word == Keyword.EXTERN_WEAK;
        return word;
    }
}
