package dev.fairway.skiff.script;

import static java.util.Objects.requireNonNull;

import dev.fairway.skiff.host.Text;
import java.util.List;
import java.util.Objects;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineFactory;
import org.jspecify.annotations.Nullable;

/** Lets {@code ScriptEngineManager} find Skiff, by the name or the extension {@code skiff}. */
public final class SkiffEngineFactory implements ScriptEngineFactory {
    /** The service loader calls this. */
    public SkiffEngineFactory() {}

    @Override
    public ScriptEngine getScriptEngine() {
        return new SkiffEngine(this);
    }

    @Override
    public String getEngineName() {
        return "Fairway Skiff";
    }

    @Override
    public String getEngineVersion() {
        return Objects.requireNonNullElse(getClass().getPackage().getImplementationVersion(), "unknown");
    }

    @Override
    public String getLanguageName() {
        return "Skiff";
    }

    @Override
    public String getLanguageVersion() {
        return "1";
    }

    @Override
    public List<String> getNames() {
        return List.of("skiff", "Skiff");
    }

    @Override
    public List<String> getExtensions() {
        return List.of("skiff");
    }

    @Override
    public List<String> getMimeTypes() {
        return List.of();
    }

    @Override
    public @Nullable Object getParameter(String key) {
        return switch (key) {
            case ScriptEngine.ENGINE -> getEngineName();
            case ScriptEngine.ENGINE_VERSION -> getEngineVersion();
            case ScriptEngine.LANGUAGE -> getLanguageName();
            case ScriptEngine.LANGUAGE_VERSION -> getLanguageVersion();
            case ScriptEngine.NAME -> getNames().get(0);
            default -> null;
        };
    }

    @Override
    public String getMethodCallSyntax(String object, String method, String... arguments) {
        return requireNonNull(object) + "." + requireNonNull(method) + "(" + String.join(", ", List.of(arguments))
                + ")";
    }

    @Override
    public String getOutputStatement(String text) {
        return "print(" + Text.quoted(String.valueOf(text)).replace("\r", "\\r") + ")";
    }

    @Override
    public String getProgram(String... statements) {
        return String.join("\n", List.of(statements));
    }
}
