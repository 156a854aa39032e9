package dev.fairway.examples.query;

import static dev.fairway.examples.query.Expression.Column.A;
import static dev.fairway.examples.query.Expression.Column.B;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fairway.ir.TrapException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QueryCompilerTest {
    private final QueryCompiler compiler = new QueryCompiler();

    @AfterEach
    void close() {
        compiler.close();
    }

    private static List<String> results(Queries queries, Table table) {
        long[] filtered = new long[table.rows()];
        long[] projected = new long[table.rows()];
        long[] sums = new long[Queries.GROUPS];
        queries.groupedSums().addTo(table, sums);
        return List.of(
                Arrays.toString(Arrays.copyOf(filtered, queries.filter().into(table, filtered))),
                Arrays.toString(Arrays.copyOf(projected, queries.projection().into(table, projected))),
                Arrays.toString(sums),
                Long.toString(queries.hashProbe().sum(table, Queries.index())));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 100, 4099})
    void compiledQueriesAgreeWithJava(int rows) {
        Table table = Queries.table(rows);
        assertThat(results(Queries.compiled(compiler), table)).isEqualTo(results(Queries.inJava(), table));
    }

    @Test
    void aJoinSkipsTheRowsThatHaveNoMatch() {
        Table table = new Table(new int[] {5, 6, -7}, new int[] {1, 10, 100}, new int[3]);
        HashIndex index = new HashIndex(new int[] {-7, 5}, new long[] {2, 3});
        assertThat(compiler.join(A, B).sum(table, index)).isEqualTo(203);
    }

    @Test
    void noQueryWritesOutsideItsOutput() {
        Table table = new Table(new int[] {0, -1}, new int[] {4, 5}, new int[2]);
        long[] one = new long[1];
        assertThatThrownBy(() -> compiler.groupedSums(A, B).addTo(table, one)).isInstanceOf(TrapException.class);
        assertThatThrownBy(() -> compiler.select(A, Condition.ALWAYS).into(table, one))
                .isInstanceOf(IllegalArgumentException.class);
        assertThat(one).containsExactly(4);
    }
}
