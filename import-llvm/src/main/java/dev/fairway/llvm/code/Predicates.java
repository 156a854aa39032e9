package dev.fairway.llvm.code;

import dev.fairway.ir.graph.Predicate;
import dev.fairway.llvm.syntax.LlvmLexer;

/** The predicates of {@code icmp} and {@code fcmp}. */
final class Predicates {
    private Predicates() {}

    static Predicate expectInteger(LlvmLexer lexer) {
        Predicate predicate = switch (lexer.keyword()) {
            case EQ -> Predicate.EQ;
            case NE -> Predicate.NE;
            case SLT -> Predicate.SLT;
            case SLE -> Predicate.SLE;
            case SGT -> Predicate.SGT;
            case SGE -> Predicate.SGE;
            case ULT -> Predicate.ULT;
            case ULE -> Predicate.ULE;
            case UGT -> Predicate.UGT;
            case UGE -> Predicate.UGE;
            default -> throw lexer.expected("a predicate on integers, such as 'slt'");
        };
        lexer.advance();
        return predicate;
    }

    static Predicate expectFloat(LlvmLexer lexer) {
        Predicate predicate = switch (lexer.keyword()) {
            case OEQ -> Predicate.FOEQ;
            case ONE -> Predicate.FONE;
            case OLT -> Predicate.FOLT;
            case OLE -> Predicate.FOLE;
            case OGT -> Predicate.FOGT;
            case OGE -> Predicate.FOGE;
            case ORD -> Predicate.FORD;
            case UEQ -> Predicate.FUEQ;
            case UNE -> Predicate.FUNE;
            case ULT -> Predicate.FULT;
            case ULE -> Predicate.FULE;
            case UGT -> Predicate.FUGT;
            case UGE -> Predicate.FUGE;
            case UNO -> Predicate.FUNO;
            default -> throw lexer.expected("a predicate on floats, such as 'olt'");
        };
        lexer.advance();
        return predicate;
    }
}
