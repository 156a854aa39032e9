/** The {@code fairway} command. */
module dev.fairway.cli {
    requires dev.fairway.llvm;
    requires dev.fairway.runtime;
    requires info.picocli;

    opens dev.fairway.cli to
            info.picocli;
}
