package rewind;

import java.util.concurrent.locks.LockSupport;

/** Sends what is waiting, so that an endless loop loses nothing, and stops the run in time. */
final class Clock extends Thread {
    private static final long SEND_NANOS = 50_000_000;

    private final Thread runner = Thread.currentThread();
    private final long deadline;

    Clock(double seconds) {
        deadline = System.nanoTime() + (long) (seconds * 1e9);
        setDaemon(true);
    }

    @Override
    public void run() {
        while (System.nanoTime() - deadline < 0) {
            LockSupport.parkNanos(SEND_NANOS);
            try {
                Items.flush();
            } catch (OutOfMemoryError full) {
                // The program is about to meet the same error, at a line of its own.
                continue;
            }
        }
        Ending.stop("time", runner);
    }
}
