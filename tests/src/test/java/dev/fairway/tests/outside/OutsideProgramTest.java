package dev.fairway.tests.outside;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.tests.support.Command;
import dev.fairway.tests.support.Tools;
import java.io.File;
import java.lang.module.FindException;
import java.lang.module.ModuleDescriptor.Requires;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Compiles and runs a program as an embedder would: with javac and java, and with only the runtime's jar and those
 * that it requires. Neither tool may print a warning.
 */
class OutsideProgramTest {
    private static final Path TOOLS = Path.of(System.getProperty("java.home"), "bin");
    private static final Path SOURCES = Tools.root().resolve("tests/src/test/resources/outside");
    private static final String JARS = jarsOf("dev.fairway.runtime");
    private static final String EXPECTED = "Java got 7\n8\ntrap in divide\nnamed module: ";

    @TempDir
    Path classes;

    /** Returns a search path with a module and all that it requires, picked from the class path of the tests. */
    private static String jarsOf(String root) {
        Map<String, ModuleReference> modules = new HashMap<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            modulesIn(Path.of(entry))
                    .forEach(module -> modules.put(module.descriptor().name(), module));
        }
        assertThat(modules).containsKey(root);
        Set<String> jars = new LinkedHashSet<>();
        Deque<String> pending = new ArrayDeque<>(List.of(root));
        while (!pending.isEmpty()) {
            ModuleReference module = modules.get(pending.remove());
            if (module != null
                    && jars.add(Path.of(module.location().orElseThrow()).toString())) {
                module.descriptor().requires().stream()
                        .filter(requires -> !requires.modifiers().contains(Requires.Modifier.STATIC))
                        .map(Requires::name)
                        .forEach(pending::add);
            }
        }
        return String.join(File.pathSeparator, jars);
    }

    private static Set<ModuleReference> modulesIn(Path entry) {
        try {
            return ModuleFinder.of(entry).findAll();
        } catch (FindException notAModule) {
            return Set.of();
        }
    }

    private void compile(Object... arguments) {
        Command javac = Tools.command(TOOLS.resolve("javac"), "-Xlint:all", "-d", classes);
        assertThat(javac.with(arguments)
                        .with(SOURCES.resolve("example/Main.java"))
                        .run())
                .isEqualTo(new Command.Result(0, "", ""));
    }

    private static Command.Result run(Object... arguments) {
        return Tools.command(TOOLS.resolve("java"), arguments).run();
    }

    @Test
    void runsOnTheClassPath() {
        compile("-cp", JARS);
        assertThat(run(
                        "--enable-native-access=ALL-UNNAMED",
                        "-cp",
                        JARS + File.pathSeparator + classes,
                        "example.Main"))
                .isEqualTo(new Command.Result(0, EXPECTED + "false\n", ""));
    }

    @Test
    void runsOnTheModulePath() {
        compile("-p", JARS, SOURCES.resolve("module-info.java"));
        String path = JARS + File.pathSeparator + classes;
        assertThat(run("--enable-native-access=com.sun.jna", "-p", path, "-m", "example/example.Main"))
                .isEqualTo(new Command.Result(0, EXPECTED + "true\n", ""));
    }
}
