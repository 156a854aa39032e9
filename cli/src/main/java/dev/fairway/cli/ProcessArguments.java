package dev.fairway.cli;

import dev.fairway.ir.FairwayException;
import dev.fairway.runtime.platform.ProcFiles;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Recovers what the user gave to this process from what the JVM has made of it. */
final class ProcessArguments {
    private static final char UNDECODABLE = '\uFFFD';

    private ProcessArguments() {}

    /** Returns the bytes of a program's name and of its arguments, which are the last words of the command line. */
    static List<byte[]> arguments(Path name, List<String> arguments) {
        Charset charset = Charset.forName(System.getProperty("native.encoding"));
        List<byte[]> words = new ArrayList<>(List.of(name.toString().getBytes(charset)));
        if (arguments.stream().anyMatch(ProcessArguments::isUndecodable)) {
            words.addAll(lastWordsOfCommandLine(arguments.size()));
        } else {
            arguments.forEach(argument -> words.add(argument.getBytes(charset)));
        }
        return words;
    }

    static boolean isUndecodable(String argument) {
        return argument.indexOf(UNDECODABLE) >= 0;
    }

    private static List<byte[]> lastWordsOfCommandLine(int count) {
        try {
            List<byte[]> words = ProcFiles.commandLine();
            return words.subList(words.size() - count, words.size());
        } catch (IOException e) {
            throw new FairwayException("an argument is not text in this locale, and its bytes cannot be read", e);
        }
    }
}
