package dev.fairway.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.ISetter;
import picocli.CommandLine.Model.OptionSpec;

/** The usual flags of a C compiler, which are passed on to clang in their order. */
final class CFlags {
    /** Each is followed by a value, in the same word or in the next. Those that end in an equals sign keep that. */
    private static final List<String> WITH_VALUE = List.of(
            "-U", "-f", "-m", "-W", "-std=", "--sysroot=", "-include", "-imacros", "-isystem", "-iquote", "-idirafter");

    private static final List<String> ALONE =
            List.of("-pthread", "-ansi", "-pedantic", "-pedantic-errors", "-w", "-nostdinc", "-pipe", "-rdynamic");

    private final List<String> words = new ArrayList<>();

    List<String> words() {
        return words;
    }

    void addTo(CommandSpec command) {
        command.addOption(withValue("-I")
                .paramLabel("FOLDER")
                .description("A folder of headers, for clang.")
                .build());
        command.addOption(withValue("-D")
                .paramLabel("NAME[=VALUE]")
                .description(
                        "A macro, for clang. So are -U, -std=, -f..., -m..., -W..., -include, -pthread and their kin.")
                .build());
        for (String flag : WITH_VALUE) {
            command.addOption(withValue(flag).hidden(true).build());
        }
        for (String flag : ALONE) {
            command.addOption(option(flag).type(boolean.class).hidden(true).build());
        }
    }

    private OptionSpec.Builder withValue(String flag) {
        return option(flag).type(String.class);
    }

    /** Joined to its flag, a user's word cannot pass for another flag or for a file of flags. */
    private OptionSpec.Builder option(String flag) {
        return OptionSpec.builder(flag.replace("=", "")).hasInitialValue(false).setter(new ISetter() {
            @Override
            public <T> T set(T value) {
                if (value instanceof String text ? !text.isEmpty() : Boolean.TRUE.equals(value)) {
                    words.add(value instanceof String text ? flag + text : flag);
                }
                return value;
            }
        });
    }
}
