package dev.fairway.runtime.link;

import dev.fairway.codegen.aarch64.AArch64Target;
import dev.fairway.codegen.target.Target;
import dev.fairway.codegen.x86_64.X86Target;
import dev.fairway.ir.FairwayException;
import dev.fairway.ir.unit.Unit;
import dev.fairway.runtime.platform.NativeRoutine;
import dev.fairway.runtime.platform.Platform;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The processors for which Fairway generates code. */
public final class Targets {
    /** The name of this very processor, with all that it has beyond the baseline of its architecture. */
    public static final String NATIVE = "native";

    private static final List<Target> ALL = List.of(new X86Target(), new AArch64Target());

    private static @Nullable Target specialized;

    private Targets() {}

    /** Returns the target for an architecture, as a target triple names it, or for {@link #NATIVE}. */
    public static Target named(String architecture) {
        if (architecture.equals(NATIVE)) {
            return thisProcessor();
        }
        for (Target target : ALL) {
            if (nameOf(target).equals(architecture)) {
                return target;
            }
        }
        throw new FairwayException("Fairway cannot generate code for '" + architecture + "'; its targets are: "
                + String.join(", ", names()));
    }

    public static List<String> names() {
        return ALL.stream().map(Targets::nameOf).toList();
    }

    /** Returns the target of the JIT. */
    public static synchronized Target thisProcessor() {
        if (specialized == null) {
            Target baseline = host();
            byte[] code = baseline.identificationRoutine();
            if (code.length == 0 || !Platform.isLinux()) {
                specialized = baseline;
            } else {
                Platform.requireSupported();
                NativeRoutine routine = new NativeRoutine(Routines.install(code));
                specialized = baseline.specializedFor((question, part) -> routine.call(question, part));
            }
        }
        return specialized;
    }

    /** Returns the baseline of this processor's architecture. */
    public static Target host() {
        return named(Platform.architecture());
    }

    /** Throws unless code can run here. It says the same whether the system or the processor is the reason. */
    public static void requireHost() {
        String system = System.getProperty("os.name");
        if (!Platform.isLinux() || !names().contains(Platform.architecture())) {
            throw new FairwayException("Fairway runs code on Linux for " + String.join(" or ", names())
                    + ", and this is " + system + " for " + Platform.architecture()
                    + "; it can still write objects for a target");
        }
    }

    /** Returns the target that a unit was made for, or the host if any will do. */
    public static Target defaultFor(Unit unit) {
        String architecture = unit.environment().architecture();
        return architecture == null ? host() : named(architecture);
    }

    /** Throws if the unit's front end assumed the ABI of another processor. */
    public static void requireMatch(Unit unit, Target target) {
        String assumed = unit.environment().architecture();
        if (assumed != null && !assumed.equals(nameOf(target))) {
            throw new FairwayException("the program was made for " + assumed + ", whose C ABI differs from that of "
                    + nameOf(target) + "; make it again for " + nameOf(target));
        }
    }

    private static String nameOf(Target target) {
        return target.linkRules().architecture();
    }
}
