package dev.fairway.codegen.x86_64;

import dev.fairway.codegen.x86_64.asm.Feature;
import java.util.EnumSet;
import java.util.Set;

/** Reads a processor's features from the text of Linux's {@code /proc/cpuinfo}, which lists only those that work. */
final class CpuInfo {
    /** The models of Intel's family 6 from Skylake to Comet Lake, whose microcode works around an erratum in jumps. */
    private static final Set<String> SKYLAKE_MODELS = Set.of("78", "85", "94", "142", "158", "165", "166", "174");

    private CpuInfo() {}

    /** Goes by the first processor that is listed. What the text does not state is taken to be missing. */
    static Set<Feature> features(String text) {
        Set<Feature> features = EnumSet.noneOf(Feature.class);
        for (String flag : field(text, "flags").split(" ", -1)) {
            switch (flag) {
                case "avx" -> features.add(Feature.AVX);
                case "bmi1" -> features.add(Feature.BMI1);
                case "bmi2" -> features.add(Feature.BMI2);
                case "abm" -> features.add(Feature.LZCNT);
                case "popcnt" -> features.add(Feature.POPCNT);
                default -> {}
            }
        }
        if (field(text, "vendor_id").equals("GenuineIntel")
                && field(text, "cpu family").equals("6")
                && SKYLAKE_MODELS.contains(field(text, "model"))) {
            features.add(Feature.SLOW_JUMPS_AT_BOUNDARIES);
        }
        return features;
    }

    private static String field(String text, String name) {
        for (String line : text.split("\n", -1)) {
            int colon = line.indexOf(':');
            if (colon >= 0 && line.substring(0, colon).strip().equals(name)) {
                return line.substring(colon + 1).strip();
            }
        }
        return "";
    }
}
