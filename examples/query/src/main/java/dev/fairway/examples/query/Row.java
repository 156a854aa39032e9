package dev.fairway.examples.query;

import static dev.fairway.ir.Type.I32;
import static dev.fairway.ir.Type.I64;

import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.Value;

/** Emits the values of one row, in a function whose first parameters are the columns. */
record Row(FunctionBuilder f, Value index) {
    /** A column that is used twice is simply loaded twice: the optimiser removes the second load. */
    Value value(Expression expression) {
        if (expression instanceof Expression.Column column) {
            Value address = f.offset(f.parameter(column.ordinal()), f.mul(index, f.i64(Integer.BYTES)));
            return f.sext(f.load(I32, address), I64);
        } else if (expression instanceof Expression.Literal literal) {
            return f.i64(literal.value());
        } else if (expression instanceof Expression.Sum sum) {
            return f.add(value(sum.left()), value(sum.right()));
        } else if (expression instanceof Expression.Product product) {
            return f.mul(value(product.left()), value(product.right()));
        }
        Expression.Case choice = (Expression.Case) expression;
        return f.select(f.unpredictable(test(choice.when())), value(choice.then()), value(choice.otherwise()));
    }

    /** No expression can fail, so both sides of a conjunction are evaluated, without a branch. */
    Value test(Condition condition) {
        if (condition instanceof Condition.Less less) {
            return f.slt(value(less.left()), value(less.right()));
        } else if (condition instanceof Condition.Both both) {
            return f.and(test(both.left()), test(both.right()));
        }
        return f.bool(true);
    }
}
