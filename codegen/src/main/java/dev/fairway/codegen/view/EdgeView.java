package dev.fairway.codegen.view;

/**
 * A way from one block of finished code to another.
 *
 * @param to the target's place in the final order
 * @param frequency how often it is taken for each call of the function
 * @param probability the share of its block's runs in which it is taken
 */
public record EdgeView(
        int to, double frequency, double probability, boolean fallsThrough, boolean fallsThroughInSourceOrder) {}
