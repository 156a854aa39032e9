package dev.fairway.skiff.engine;

import dev.fairway.runtime.Cancellation;
import java.nio.channels.AsynchronousCloseException;
import java.nio.channels.spi.AbstractInterruptibleChannel;

/**
 * One call from Java into an engine, with all that it calls. Closing the engine or interrupting the thread cancels it.
 * It is a channel only because that is how the JDK tells of an interrupt, with no thread to watch for one.
 */
final class Run extends AbstractInterruptibleChannel {
    private final Cancellation cancellation = new Cancellation();

    void perform(Runnable call) {
        begin();
        try {
            cancellation.run(call);
        } finally {
            try {
                end(true);
            } catch (AsynchronousCloseException interrupted) {
                // The script has been stopped, or has ended just in time. The thread stays interrupted.
            }
        }
    }

    /** A thread tells only one channel of an interrupt, so this is needed after any Java code that may use another. */
    void resume() {
        begin();
    }

    void cancel() {
        cancellation.cancel();
    }

    boolean isCancelled() {
        return cancellation.isCancelled();
    }

    @Override
    protected void implCloseChannel() {
        cancel();
    }
}
