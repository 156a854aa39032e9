package dev.fairway.opt;

/**
 * Something that the optimiser noticed and the author of a program may want to know, such as a hint that had no effect.
 *
 * @param function the name of the function that it is about
 * @param message what happened, for a person to read
 */
public record Remark(String function, String message) {
    @Override
    public String toString() {
        return "remark: in '" + function + "': " + message;
    }
}
