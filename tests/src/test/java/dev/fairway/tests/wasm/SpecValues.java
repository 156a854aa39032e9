package dev.fairway.tests.wasm;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import run.endive.runtime.CallResult;

/** The values in a {@link WastScript}, as Endive's words and objects. */
final class SpecValues {
    private SpecValues() {}

    static CallResult arguments(JsonArray values) {
        List<Long> words = new ArrayList<>();
        List<Object> objects = new ArrayList<>();
        for (JsonElement element : values) {
            JsonObject value = element.getAsJsonObject();
            String type = value.get("type").getAsString();
            if (type.equals("v128")) {
                long[] halves = new long[2];
                int bits = bitsOf(value.get("lane_type").getAsString());
                JsonArray lanes = value.getAsJsonArray("value");
                for (int i = 0; i < lanes.size(); i++) {
                    halves[i * bits / 64] |= (number(lanes.get(i).getAsString()) & mask(bits)) << (i * bits % 64);
                }
                words.addAll(List.of(halves[0], halves[1]));
                objects.addAll(Collections.nCopies(2, null));
            } else {
                String text = value.get("value").getAsString();
                words.add(text.equals("null") ? -1 : number(text));
                objects.add(type.equals("externref") && !text.equals("null") ? text : null);
            }
        }
        return CallResult.of(words.stream().mapToLong(word -> word).toArray(), objects.toArray());
    }

    static boolean match(JsonArray expected, CallResult actual) {
        int next = 0;
        boolean matches = true;
        for (JsonElement element : expected) {
            JsonObject value = element.getAsJsonObject();
            String type = value.get("type").getAsString();
            if (type.equals("v128")) {
                String laneType = value.get("lane_type").getAsString();
                int bits = bitsOf(laneType);
                JsonArray lanes = value.getAsJsonArray("value");
                for (int i = 0; i < lanes.size(); i++) {
                    matches &= matchNumber(
                            lanes.get(i).getAsString(),
                            bits,
                            actual.longResult(next + i * bits / 64) >>> (i * bits % 64));
                }
                next++;
            } else {
                String text = value.has("value") ? value.get("value").getAsString() : "";
                matches &= switch (type) {
                    case "externref" ->
                        text.isEmpty()
                                ? actual.refResult(next) != null
                                : text.equals(String.valueOf(actual.refResult(next)));
                    case "funcref" -> text.equals("null") == (actual.longResult(next) == -1);
                    default -> matchNumber(text, bitsOf(type), actual.longResult(next));
                };
            }
            next++;
        }
        return matches && next == (actual.longs() == null ? 0 : actual.longs().length);
    }

    private static boolean matchNumber(String expected, int bits, long actual) {
        long quietNan = bits == 32 ? 0x7FC0_0000L : 0x7FF8_0000_0000_0000L;
        return switch (expected) {
            case "nan:canonical" -> (actual & mask(bits - 1)) == quietNan;
            case "nan:arithmetic" -> (actual & quietNan) == quietNan;
            default -> ((number(expected) ^ actual) & mask(bits)) == 0;
        };
    }

    private static long number(String text) {
        return new BigInteger(text).longValue();
    }

    private static int bitsOf(String type) {
        return Integer.parseInt(type.substring(1));
    }

    private static long mask(int bits) {
        return -1L >>> (64 - bits);
    }
}
