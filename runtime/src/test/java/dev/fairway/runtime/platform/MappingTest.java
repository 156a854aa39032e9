package dev.fairway.runtime.platform;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MappingTest {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void codeKeepsItsBytesAndStopsBeingWritable(boolean withoutMemoryFile) throws IOException {
        int page = Mapping.PAGE_BYTES;
        try (Mapping memory = Mapping.allocate(2L * page, 1)) {
            memory.buffer(page).putInt(page - 4, 42);
            if (withoutMemoryFile) {
                memory.makeExecutableInPlace(page);
            } else {
                memory.makeExecutable(page);
            }
            assertThat(memory.buffer(page).getInt(page - 4)).isEqualTo(42);
            assertThat(MemoryMap.permissionsAt(memory.address())).isEqualTo("r-x");
            assertThat(MemoryMap.permissionsAt(memory.address() + page)).isEqualTo("rw-");
        }
    }
}
