package dev.fairway.ir.unit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.analysis.Verifier;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.text.Fir;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class UnitLinkerTest {
    private static Unit link(String... texts) {
        List<UnitLinker.Input> inputs = new ArrayList<>();
        for (String text : texts) {
            String name = (char) ('a' + inputs.size()) + ".fir";
            inputs.add(new UnitLinker.Input(name, Unit.of(Fir.parse(name, text))));
        }
        Unit linked = UnitLinker.link(inputs);
        Verifier.verify(linked);
        return linked;
    }

    private static DataDefinition data(Unit unit, String name) {
        return (DataDefinition) unit.definition(name);
    }

    private static DataDefinition pointee(Unit unit, String pointer) {
        return data(unit, data(unit, pointer).references().get(0).symbol());
    }

    @Test
    void eachUnitKeepsItsOwnInternalDefinition() {
        Unit unit = link(
                "internal data @x = i8 1\ndata @first = @x",
                "internal data @x = i8 2\ndata @second = @x",
                "data @x = i8 3",
                "data @outsider = @x\ndata @x.1 = i8 4");
        assertThat(pointee(unit, "first").content()).containsExactly(1);
        assertThat(pointee(unit, "second").content()).containsExactly(2);
        assertThat(pointee(unit, "outsider").content()).containsExactly(3);
    }

    @Test
    void anInternalNameDoesNotCaptureAnotherUnitsImport() {
        Unit unit = link(
                "internal c function @puts() {\n return\n}\nconstructor @puts\n"
                        + "c function @f() {\n call @puts()\n return\n}",
                "data @pointer = @puts");
        String renamed = unit.environment().constructors().get(0).function();
        assertThat(unit.imports()).containsExactly("puts");
        assertThat(unit.definition(renamed)).isInstanceOf(FunctionDefinition.class);
        assertThat(Fir.print(unit)).contains("call @" + renamed + "()");
    }

    @Test
    void weakGivesWayToStrongAndToEarlierWeak() {
        assertThat(data(link("weak data @x = i8 1", "data @x = i8 2", "weak data @x = i8 3"), "x")
                        .content())
                .containsExactly(2);
        assertThat(data(link("weak data @x = i8 1", "weak data @x = i8 2"), "x").content())
                .containsExactly(1);
    }

    @Test
    void anAliasStaysWithAWeakDefinitionThatGaveWay() {
        Unit unit = link("weak data @x = i8 1\nalias @original = @x\ndata @user = @x", "data @x = i8 2");
        assertThat(data(unit, unit.aliases().get(0).target()).content()).containsExactly(1);
        assertThat(pointee(unit, "user").content()).containsExactly(2);
    }

    @Test
    void anImportStaysWeakOnlyIfNobodyNeedsOrDefinesIt() {
        Unit unit = link(
                "import weak @needed\nimport weak @optional\nimport weak @defined\n"
                        + "data @a = @needed, @optional, @defined",
                "data @defined = @needed");
        assertThat(unit.environment().weakImports()).containsExactly("optional");
    }

    @Test
    void regionsWithOnePathOverlapAcrossUnits() {
        String text = """
                region !char
                region !int in !char
                region !float in !char
                function @NAME(%p: ptr) {
                    %v = load i32 %p in !int
                    store %p, %v in !float
                    return
                }
                """;
        Unit unit = link(text.replace("NAME", "f"), text.replace("NAME", "g"));
        MemoryAccess firstLoad =
                (MemoryAccess) unit.functions().get(0).graph().start().next();
        MemoryAccess secondLoad =
                (MemoryAccess) unit.functions().get(1).graph().start().next();
        assertThat(firstLoad.region().overlaps(secondLoad.region())).isTrue();
        assertThat(firstLoad.region().overlaps(((MemoryAccess) secondLoad.next()).region()))
                .isFalse();
    }

    @Test
    void duplicatesAreRefusedByName() {
        assertThatThrownBy(() -> link("data @x = i8 1", "", "hidden data @x = i8 2"))
                .isInstanceOf(FairwayException.class)
                .hasMessage("'x' is defined in both a.fir and c.fir");
    }

    @Test
    void contradictingArchitecturesAreRefusedByName() {
        assertThat(link("", "architecture \"one\"", "").environment().architecture())
                .isEqualTo("one");
        assertThatThrownBy(() -> link("", "architecture \"one\"", "architecture \"other\""))
                .hasMessage("b.fir is for one, but c.fir is for other");
    }
}
