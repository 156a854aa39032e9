package dev.fairway.tests.wasm;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.fairway.tests.support.Command;
import dev.fairway.tests.support.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A script of the specification's kind, as wabt's {@code wast2json} converts it. That tool knows neither the types of
 * GC nor definitions of modules. So definitions are written out first, and what it still cannot read is left out and
 * counted.
 *
 * @param folder has the binary modules that the commands name
 */
record WastScript(String name, List<JsonObject> commands, Path folder, int unreadable) {
    private static final List<String> FEATURES = Stream.of(
                    "tail-call",
                    "multi-memory",
                    "extended-const",
                    "exceptions",
                    "threads",
                    "function-references",
                    "gc",
                    "memory64",
                    "relaxed-simd",
                    "annotations")
            .map(feature -> "--enable-" + feature)
            .toList();

    private static final Pattern TOKEN = Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|;;[^\\n\\r]*|\\(;|;\\)|[()]");
    private static final Pattern ERROR = Pattern.compile("\\.wast:(\\d+):\\d+: error");
    private static final Pattern DEFINITION = Pattern.compile("\\(module definition( \\$\\w+)?");
    private static final Pattern INSTANCE = Pattern.compile("\\(module instance (\\$\\w+) (\\$\\w+)\\)");
    private static final Pattern ACTION = Pattern.compile("\\((assert_\\w+\\s+\\()?(invoke|get|register)\\b");

    /** Stands for a module that cannot be read, and is refused likewise. */
    private static final String REFUSED = "(module %s (memory 1 1 shared))";

    static WastScript read(Path file, Path scratch) throws IOException {
        String name = file.getFileName().toString();
        Path folder = Files.createDirectories(scratch.resolve(name + ".d"));
        List<String> forms = split(Files.readString(file));
        writeOutDefinitions(forms);
        int unreadable = 0;
        while (true) {
            Files.writeString(folder.resolve(name), String.join("", forms));
            Command.Result result = Tools.command("wast2json", "--no-check", FEATURES, name, "-o", "script.json")
                    .in(folder)
                    .run();
            if (result.status() == 0) {
                break;
            }
            Matcher error = ERROR.matcher(result.err());
            if (!error.find()) {
                throw new AssertionError("wast2json failed on " + file + ": " + result.err());
            }
            unreadable += leaveOut(forms, formAt(forms, Integer.parseInt(error.group(1))));
        }
        List<JsonObject> commands = new ArrayList<>();
        // wast2json leaves out the commas between the result types of a call that traps.
        JsonParser.parseString(Files.readString(folder.resolve("script.json")).replace("}{\"type\"", "},{\"type\""))
                .getAsJsonObject()
                .getAsJsonArray("commands")
                .forEach(command -> commands.add(command.getAsJsonObject()));
        return new WastScript(name, commands, folder, unreadable);
    }

    /** Returns the outermost forms, each with what follows it. The first is only the text in front of them. */
    private static List<String> split(String text) {
        List<String> forms = new ArrayList<>();
        int start = 0;
        int depth = 0;
        int comments = 0;
        Matcher token = TOKEN.matcher(text);
        for (int from = 0; token.find(from); ) {
            String found = token.group();
            boolean isInComment = comments > 0;
            comments += found.equals("(;") ? 1 : isInComment && found.equals(";)") ? -1 : 0;
            from = isInComment && (found.startsWith("\"") || found.startsWith(";;")) ? token.start() + 1 : token.end();
            if (!isInComment && found.equals("(") && depth++ == 0) {
                forms.add(text.substring(start, token.start()));
                start = token.start();
            }
            depth -= !isInComment && found.endsWith(")") && found.length() <= 2 && !found.startsWith(";;") ? 1 : 0;
        }
        forms.add(text.substring(start));
        return forms;
    }

    private static void writeOutDefinitions(List<String> forms) {
        Map<String, String> fields = new HashMap<>();
        for (int i = 0; i < forms.size(); i++) {
            String form = forms.get(i);
            Matcher definition = DEFINITION.matcher(form);
            Matcher instance = INSTANCE.matcher(form);
            if (definition.lookingAt()) {
                fields.put(String.valueOf(definition.group(1)).strip(), form.substring(definition.end()));
                forms.set(i, "(module" + form.substring(definition.end()));
            } else if (instance.lookingAt()) {
                forms.set(i, "(module " + instance.group(1) + fields.get(instance.group(2)));
            }
        }
    }

    private static int formAt(List<String> forms, int line) {
        long first = 1;
        int found = 0;
        for (int i = 0; i < forms.size() && first <= line; i++) {
            found = forms.get(i).isBlank() ? found : i;
            first += linesOf(forms.get(i)).length();
        }
        return found;
    }

    private static String linesOf(String form) {
        return form.replaceAll("[^\\n]", "");
    }

    /** Removes a form and, if that is a module, the actions on it. Returns how many those are. */
    private static int leaveOut(List<String> forms, int index) {
        String form = forms.get(index);
        Matcher module = Pattern.compile("\\(module\\s*(\\$\\w+)?").matcher(form);
        boolean isModule = module.lookingAt() && !form.contains("(memory 1 1 shared))\n");
        forms.set(
                index,
                (isModule ? REFUSED.formatted(Objects.toString(module.group(1), "")) + "\n" : "")
                        + linesOf(form).substring(isModule && form.contains("\n") ? 1 : 0));
        int count = isModule ? 0 : 1;
        for (int i = index + 1; isModule && i < forms.size() && !forms.get(i).startsWith("(module"); i++) {
            if (ACTION.matcher(forms.get(i)).lookingAt() && !forms.get(i).startsWith("(register")) {
                forms.set(i, linesOf(forms.get(i)));
                count++;
            }
        }
        return count;
    }
}
