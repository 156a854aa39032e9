package dev.fairway.ir.builder;

import static dev.fairway.ir.Type.BOOL;
import static dev.fairway.ir.Type.F64;
import static dev.fairway.ir.Type.I16;
import static dev.fairway.ir.Type.I32;
import static dev.fairway.ir.Type.I8;
import static dev.fairway.ir.Type.PTR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fairway.ir.Signature;
import dev.fairway.ir.Type;
import dev.fairway.ir.text.Fir;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class StructTest {
    private final ProgramBuilder program = new ProgramBuilder();
    private final Struct row = program.struct("Row");

    @Test
    void fieldsLieAsInC() {
        List<Integer> offsets = new ArrayList<>();
        for (Type type : List.of(I8, I16, F64, I32, PTR, I8)) {
            offsets.add(row.field("field" + offsets.size(), type).offset());
        }

        assertThat(offsets).containsExactly(0, 2, 8, 16, 24, 32);
        assertThat(row.size()).isEqualTo(40);
        assertThat(row.alignment()).isEqualTo(8);
        assertThat(program.struct("Empty").size()).isZero();
    }

    @Test
    void eachFieldIsAPartOfItsStructsRegion() {
        Struct.Field key = row.field("key", I32);
        Struct.Field sum = row.field("sum", F64);
        FunctionBuilder f = program.function("f", Signature.of(PTR).returns(I32));
        f.noAlias(0);
        f.storeField(f.parameter(0), sum, f.f64(1));
        f.store(f.parameter(0), f.i32(2), program.region("Row").part("key"));
        f.ret(f.loadField(f.parameter(0), key));

        assertThat(Fir.print(program.build()))
                .contains("region !key in !Row", "region !sum in !Row")
                .containsSubsequence(
                        "%0: ptr no_alias", "offset %0, 8", "f64 1.0 in !sum", "i32 2 in !key", "load i32 %0 in !key");
    }

    @Test
    void misuseIsRefused() {
        Struct.Field key = row.field("key", I32);
        Struct.Field foreign = new ProgramBuilder().struct("Row").field("key", I32);
        FunctionBuilder f = program.function("f", Signature.of(PTR, I32));
        Value p = f.parameter(0);

        assertThatThrownBy(() -> program.struct("Row")).hasMessageContaining("already has a struct named 'Row'");
        assertThatThrownBy(() -> row.field("key", I8)).hasMessageContaining("already a field 'key'");
        assertThatThrownBy(() -> row.field("flag", BOOL)).hasMessageContaining("cannot be a bool");
        assertThatThrownBy(() -> f.storeField(p, key, p)).hasMessageContaining("field 'Row.key' needs a i32");
        assertThatThrownBy(() -> f.loadField(f.parameter(1), key)).hasMessageContaining("needs a ptr");
        assertThatThrownBy(() -> f.loadField(p, foreign)).hasMessageContaining("belongs to another program");
        assertThatThrownBy(() -> f.noAlias(1)).hasMessageContaining("noAlias needs a ptr");
        assertThatThrownBy(() -> f.noAlias(2)).hasMessageContaining("there is no parameter 2");
        assertThat(row.size()).isEqualTo(4);
        assertThatThrownBy(() -> row.field("late", I8)).hasMessageContaining("comes after the size");
    }
}
