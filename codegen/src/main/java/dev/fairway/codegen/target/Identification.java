package dev.fairway.codegen.target;

/** Calls a target's {@linkplain Target#identificationRoutine routine} on the processor that is to be described. */
@FunctionalInterface
public interface Identification {
    int ask(int question, int part);
}
