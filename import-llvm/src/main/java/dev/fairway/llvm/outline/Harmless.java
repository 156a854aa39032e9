package dev.fairway.llvm.outline;

import java.util.Set;
import java.util.regex.Pattern;

/**
 * All that a module may say and the importer passes over, because code that ignores it does just the same. Whatever is
 * neither honoured nor listed here is refused by name.
 */
final class Harmless {
    /** Attributes that are words. */
    static final Set<String> ATTRIBUTES = words(
            // Promises about a value or a pointer.
            "allocalign allocptr byref captures dead_on_return dead_on_unwind dereferenceable dereferenceable_or_null",
            "immarg initializes nocapture noext nofpclass nonnull noundef range returned writable",
            // Promises about a function, a call or a global.
            "allockind allocsize argmemonly builtin inaccessiblemem_or_argmemonly inaccessiblememonly",
            "local_unnamed_addr mustprogress nocallback nocreateundeforpoison nofree norecurse nosync nounwind",
            "speculatable unnamed_addr vscale_range writeonly",
            // Advice to LLVM's own optimiser and linker.
            "hot minsize nomerge nonlazybind nooutline optdebug optforfuzzing optnone optsize",
            // What is so anyway. An object always has unwind tables, and no code uses a red zone, takes null for
            // unreadable, or runs in lockstep. What strictfp concerns is written as intrinsics, which are refused.
            "convergent nodivergencesource noredzone null_pointer_is_valid strictfp uwtable",
            // Exemptions from instrumentation that is not done.
            "disable_sanitizer_instrumentation no_sanitize_address no_sanitize_hwaddress noprofile nosanitize_bounds",
            "nosanitize_coverage skipprofile");

    /** Attributes in quotes: a key with any value, or a key with just one. */
    static final Set<String> OPTIONS = words(
            // Leave to compute floats loosely.
            "approx-func-fp-math correctly-rounded-divide-sqrt-fp-math denormal-fp-math denormal-fp-math-f32",
            "less-precise-fpmad no-infs-fp-math no-nans-fp-math no-signed-zeros-fp-math no-trapping-math",
            "reciprocal-estimates strictfp unsafe-fp-math",
            // Leave to use more instructions, and tuning.
            "fmv-features min-legal-vector-width no-jump-tables prefer-vector-width target-cpu tune-cpu",
            "vector-function-abi-variant",
            // For diagnostics, profilers and LLVM's own optimiser.
            "alloc-family alloc-variant-zeroed dontcall-error dontcall-warn modular-format no-inline-line-tables",
            "profile-sample-accurate sample-profile-suffix-elision-policy use-sample-profile warn-stack-size",
            // A slot of any size gets a canary, and the A key is the one that signs.
            "sign-return-address-key=a_key stack-protector-buffer-size",
            // What is switched off.
            "branch-protection-pauth-lr=false branch-target-enforcement=false disable-tail-calls=false",
            "frame-pointer=none guarded-control-stack=false patchable-function-entry=0 sign-return-address=none",
            "use-soft-float=false zero-call-used-regs=skip");

    /** The target features that forbid or demand something. All others only allow more instructions, or fewer. */
    static final Pattern DEMANDING_FEATURE = Pattern.compile("-(sse|sse2|neon|fp-armv8)|\\+(soft-float|strict-align"
            + "|execute-only|seses|(reserve-(?!x18$)|call-saved-|retpoline|lvi-|harden-sls-).*)");

    /** Flags of a module, besides any that is zero. */
    static final Set<String> MODULE_FLAGS = Set.of(
            // Facts of the ABI, which the front end has applied, and addressing that is never less general here.
            "wchar_size",
            "min_enum_size",
            "PIC Level",
            "PIE Level",
            "Code Model",
            "Large Data Threshold",
            "RtLibUseGOT",
            "direct-access-external-data",
            "openmp",
            // Defaults for functions that LLVM would add.
            "frame-pointer",
            "probe-stack",
            "stack-probe-size",
            "uwtable",
            "sign-return-address-all",
            // Debug information, profiles and link-time optimisation.
            "Debug Info Version",
            "Dwarf Version",
            "DWARF64",
            "debug-info-assignment-tracking",
            "CG Profile",
            "ProfileSummary",
            "CSProfileSummary",
            "EnableSplitLTOUnit",
            "ThinLTO",
            "UnifiedLTO",
            "Virtual Function Elim");

    /** Metadata on a function or a variable. That on an instruction may be dropped by LLVM's own rules. */
    static final Set<String> ATTACHMENTS =
            words("annotation callback dbg guid PGOFuncName PGOName prof section_prefix srcloc type vcall_visibility");

    private Harmless() {}

    private static Set<String> words(String... lines) {
        return Set.of(String.join(" ", lines).split(" ", -1));
    }
}
