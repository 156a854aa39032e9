package dev.fairway.tests.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.tests.support.Command;
import dev.fairway.tests.support.Command.Result;
import dev.fairway.tests.support.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code bin/fairway}, in a project of its own, with scripts that stand in for Maven and for the JVM. */
class LaunchScriptTest extends Scratch {
    private static final String BUILD =
            "echo building; cat; mkdir -p cli/target/quick; touch cli/target/quick/fairway.jar";

    private Path project;

    @BeforeEach
    void makeProject() throws IOException {
        Tools.require("bash");
        project = folder.resolve("my project").toAbsolutePath();
        for (String name : List.of("my project/bin", "my project/cli/src/main", "jdk/bin", "elsewhere")) {
            Files.createDirectories(folder.resolve(name));
        }
        write("my project/pom.xml", "");
        write("my project/cli/pom.xml", "");
        Files.copy(
                Tools.root().resolve("bin/fairway"),
                project.resolve("bin/fairway"),
                StandardCopyOption.COPY_ATTRIBUTES);
        Files.createSymbolicLink(folder.resolve("elsewhere/link"), Path.of("../my project/bin/fairway"));
        script("jdk/bin/java", "printf '[%s]' \"$@\"; cat; exit 5");
        script("elsewhere/mvn", BUILD);
    }

    private void script(String name, String body) throws IOException {
        Files.setPosixFilePermissions(write(name, "#!/bin/sh\n" + body), PosixFilePermissions.fromString("rwx------"));
    }

    private Command fairway(Object... arguments) {
        return Tools.command(folder.resolve("elsewhere/link"), arguments)
                .in(folder)
                .environment("PATH", folder.resolve("elsewhere") + ":" + System.getenv("PATH"))
                .environment("JAVA_HOME", folder.resolve("jdk").toString());
    }

    @Test
    void buildsQuietlyAndHandsEverythingToTheJvm() throws IOException {
        Result result = fairway("run", "a b", "", "*").input("typed").run();
        assertThat(result.out())
                .endsWith("[-jar][" + project.toRealPath() + "/cli/target/quick/fairway.jar][run][a b][][*]typed")
                .doesNotContain("building");
        assertThat(result.err()).isEqualTo("building\n");
        assertThat(result.status()).isEqualTo(5);
    }

    @Test
    void buildsAgainOnlyWhenASourceIsNewer() throws IOException {
        fairway().run();
        assertThat(fairway().run().err()).isEmpty();
        Path source = write("my project/cli/src/main/New.java", "");
        Files.setLastModifiedTime(source, FileTime.from(Instant.now().plusSeconds(60)));
        assertThat(fairway().run().err()).isEqualTo("building\n");
    }

    @Test
    void aFailedBuildStartsNothing() throws IOException {
        script("elsewhere/mvn", "exit 1");
        assertThat(fairway().run()).isEqualTo(new Result(1, "", "fairway: error: the build failed\n"));
    }

    @Test
    void aBuildThatWasCutShortIsMadeAgain() throws IOException {
        script("elsewhere/mvn", BUILD + "; exit 130");
        assertThat(fairway().run().status()).isEqualTo(1);

        script("elsewhere/mvn", BUILD);
        assertThat(fairway().run().err()).isEqualTo("building\n");
    }

    /** The stand-in ends as a JVM does, with a status. With "none", the signal has hit it alone. */
    @ParameterizedTest
    @CsvSource({
        "INT, 130, -jar",
        "TERM, 143, -Xshare:dump",
        "HUP, 129, -jar",
        "QUIT, 131, -jar",
        "none, 5, -Xshare:dump"
    })
    void aSignalDuringTheFirstRunLeavesNoCache(String signal, int status, String stage) throws IOException {
        script("jdk/bin/java", """
            case "$*" in
                *-Xlog*) printf ran; exit 5 ;;
                *%s*) kill -s %s $PPID; exit 130 ;;
            esac
            """.formatted(stage, signal));

        Result result =
                fairway("run", "x.fir").through("env", "--default-signal").run();

        assertThat(result.status()).isEqualTo(status);
        assertThat(result.out()).isEqualTo(signal.equals("none") ? "ran" : "");
        assertThat(project.resolve("cli/target/quick").toFile().list()).containsExactly("fairway.jar");
    }

    @Test
    void aDistributionBuildsNothingAndKeepsItsClassesInTheUsersCache() throws IOException {
        Files.delete(project.resolve("pom.xml"));
        assertThat(fairway().run().err()).contains("cannot find", "lib/fairway.jar");

        Files.createDirectory(project.resolve("lib"));
        Path jar = write("my project/lib/fairway.jar", "one");
        script("jdk/bin/java", """
                for word; do case "$1 $word" in
                  "-Xshare:dump -XX:SharedArchiveFile="*) cp "my project/lib/fairway.jar" "${word#*=}" ;;
                  *" -XX:SharedArchiveFile=cache/fairway/"*) cat "${word#*=}" ;;
                esac; done
                """);
        Command command = fairway().environment("XDG_CACHE_HOME", "cache");
        assertThat(command.run()).isEqualTo(new Result(0, "one", ""));

        // The JVM could not tell this release from the last: it looks only at the size and the time of modification.
        FileTime time = Files.getLastModifiedTime(jar);
        Files.setLastModifiedTime(Files.writeString(jar, "two"), time);
        assertThat(command.run()).isEqualTo(new Result(0, "two", ""));

        assertThat(command.environment("XDG_CACHE_HOME", jar.toString()).run()).isEqualTo(new Result(0, "", ""));
    }

    @Test
    void theUsersOptionsWin() {
        assertThat(fairway()
                        .environment("FAIRWAY_JAVA_OPTIONS", "-Xmx1g  -XX:+UseG1GC")
                        .run()
                        .out())
                .contains("[-Xmx1g][-XX:+UseG1GC][-jar]")
                .doesNotContain("SerialGC");
    }
}
