package dev.fairway.ir;

/** Fairway refused its input, or cannot do what was asked on this machine. The message is written for the user. */
public class FairwayException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Makes an exception whose message names the place and the cause. */
    public FairwayException(String message) {
        super(message);
    }

    /** Makes an exception that another one led to. */
    public FairwayException(String message, Throwable cause) {
        super(message, cause);
    }
}
