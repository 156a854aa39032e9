package dev.fairway.ir.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A field more in the commonest objects of a graph slows every phase, so it should not come by accident. */
class NodeSizeTest {
    private static final int HEADER_BYTES = 12;

    @ParameterizedTest
    @CsvSource({"Use, 32", "Edge, 32", "Binary, 56", "Constant, 64", "Phi, 64", "Load, 80", "Jump, 72", "Block, 112"})
    void withCompressedPointersAnObjectTakes(String name, int expected) throws ClassNotFoundException {
        int bytes = HEADER_BYTES;
        for (Class<?> type = Class.forName("dev.fairway.ir.graph." + name); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                bytes += Modifier.isStatic(field.getModifiers()) ? 0 : bytesOf(field.getType());
            }
        }
        assertThat((bytes + 7) & -8).isEqualTo(expected);
    }

    private static int bytesOf(Class<?> type) {
        return type == long.class || type == double.class ? 8 : type == boolean.class ? 1 : 4;
    }
}
