package dev.fairway.tests.explain;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import dev.fairway.tests.support.Tools;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Headless Chromium, driven through the few WebDriver commands that the tests need. It can resolve no host. */
final class Browser implements AutoCloseable {
    private static final Pattern PORT = Pattern.compile("started successfully on port (\\d+)");
    private static final String ELEMENT_KEY = "element-6066-11e4-a52e-4f735466cecf";
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Process driver;
    private String address = "";

    /** Takes a folder for whatever the browser leaves behind. */
    Browser(Path folder) throws IOException {
        String chromium = Tools.require("chromium").toString();
        ProcessBuilder command =
                new ProcessBuilder(Tools.require("chromedriver").toString(), "--port=0");
        command.environment().putAll(Map.of("HOME", folder.toString(), "TMPDIR", folder.toString()));
        driver = command.redirectError(ProcessBuilder.Redirect.DISCARD).start();
        try {
            address = "http://127.0.0.1:" + portOf(driver) + "/session";
            List<String> flags = new ArrayList<>(List.of(
                    "--headless",
                    "--disable-gpu",
                    "--disable-dev-shm-usage",
                    "--disable-quic",
                    "--no-first-run",
                    "--disable-background-networking",
                    "--disable-component-update",
                    "--disable-sync",
                    "--window-size=1440,1000",
                    "--host-resolver-rules=MAP * ~NOTFOUND",
                    "--user-data-dir=" + folder.resolve("profile")));
            if (Files.getAttribute(folder, "unix:uid").equals(0)) {
                flags.add("--no-sandbox"); // Chromium does not start as root with its sandbox.
            }
            Map<String, Object> wishes = Map.of(
                    "goog:chromeOptions", Map.of("binary", chromium, "args", flags),
                    "goog:loggingPrefs", Map.of("browser", "ALL"),
                    "timeouts", Map.of("implicit", PATIENCE.toMillis() / 4));
            JsonElement session = post("", Map.of("capabilities", Map.of("alwaysMatch", wishes)));
            address += "/" + session.getAsJsonObject().get("sessionId").getAsString();
        } catch (IOException | RuntimeException | AssertionError e) {
            stopDriver();
            throw e;
        }
    }

    private static String portOf(Process driver) throws IOException {
        BufferedReader lines = driver.inputReader(StandardCharsets.UTF_8);
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            Matcher port = PORT.matcher(line);
            if (port.find()) {
                return port.group(1);
            }
        }
        throw new IOException("chromedriver did not start");
    }

    void open(Path page) {
        post("/url", Map.of("url", "about:blank"));
        post("/url", Map.of("url", page.toUri().toString()));
    }

    /** Waits until an element matches a CSS selector, and returns the path of its commands. */
    String await(String selector) {
        JsonElement element = post("/element", Map.of("using", "css selector", "value", selector));
        return "/element/" + element.getAsJsonObject().get(ELEMENT_KEY).getAsString();
    }

    void reload() {
        post("/refresh", Map.of());
    }

    /** Gives the page so many pixels of width, which may be fewer than a window can have. */
    void setWidth(int pixels) {
        post(
                "/goog/cdp/execute",
                Map.of(
                        "cmd",
                        "Emulation.setDeviceMetricsOverride",
                        "params",
                        Map.of("width", pixels, "height", 1000, "deviceScaleFactor", 1, "mobile", false)));
    }

    void click(String selector) {
        post(await(selector) + "/click", Map.of());
    }

    void type(String selector, String keys) {
        post(await(selector) + "/value", Map.of("text", keys));
    }

    /** Returns, for each element {@code e} that matches a selector now, the value of a JavaScript expression. */
    List<String> each(String selector, String expression) {
        String script = "return [...document.querySelectorAll(arguments[0])].map(e => String(" + expression + "))";
        return post("/execute/sync", Map.of("script", script, "args", List.of(selector)))
                .getAsJsonArray()
                .asList()
                .stream()
                .map(JsonElement::getAsString)
                .toList();
    }

    List<String> texts(String selector) {
        return each(selector, "e.textContent");
    }

    /** Returns what has reached the console since the last call: failed scripts, and requests that were blocked. */
    List<JsonElement> complaints() {
        return post("/se/log", Map.of("type", "browser")).getAsJsonArray().asList();
    }

    private JsonElement post(String path, Map<String, ?> body) {
        return send("POST", path, body);
    }

    private JsonElement send(String method, String path, Map<String, ?> body) {
        HttpRequest request = HttpRequest.newBuilder(URI.create(address + path))
                .timeout(PATIENCE)
                .method(method, HttpRequest.BodyPublishers.ofString(new Gson().toJson(body)))
                .build();
        HttpResponse<String> response =
                client.sendAsync(request, HttpResponse.BodyHandlers.ofString()).join();
        assertThat(response.statusCode())
                .as("%s %s: %s", path, body, response.body())
                .isEqualTo(200);
        return JsonParser.parseString(response.body()).getAsJsonObject().get("value");
    }

    @Override
    public void close() {
        try {
            send("DELETE", "", Map.of());
        } finally {
            stopDriver();
        }
    }

    private void stopDriver() {
        List<ProcessHandle> processes = Stream.concat(driver.descendants(), Stream.of(driver.toHandle()))
                .toList();
        processes.forEach(ProcessHandle::destroyForcibly);
        driver.onExit().join();
    }
}
