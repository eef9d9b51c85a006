package rewind;

import java.io.FileNotFoundException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.NoSuchFileException;

/** Ends a run, saying why and at which of the user's own lines. */
final class Ending implements Thread.UncaughtExceptionHandler {
    /** The user's frames are told from all others by this name. */
    static final String FILE_NAME = "YourProgram.java";

    // Given up at a crash, so that there is room to report that the memory is full.
    private byte[] reserve = new byte[1 << 20];

    static void stop(String cause, Thread thread) {
        int line = lineIn(thread.getStackTrace());
        if (line == 0) {
            // The solver may be running on a thread of its own.
            for (StackTraceElement[] frames : Thread.getAllStackTraces().values()) {
                line = Math.max(line, lineIn(frames));
            }
        }
        Items.end(cause, line, "");
    }

    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        reserve = null;
        Throwable error = thrown;
        while (isWrapper(error) && error.getCause() != null) {
            error = error.getCause();
        }
        boolean isMissing = isMissing(error) || isMissing(error.getCause());
        Items.end(isMissing ? "missing" : "crash", lineIn(error.getStackTrace()), messageOf(error));
    }

    private static boolean isWrapper(Throwable error) {
        return error instanceof InvocationTargetException
            || error instanceof ExceptionInInitializerError
            || error instanceof UncheckedIOException;
    }

    private static boolean isMissing(Throwable error) {
        // By name, since a JDK may come without java.awt.
        return error instanceof FileNotFoundException || error instanceof NoSuchFileException
            || error != null && error.getClass().getName().equals("java.awt.HeadlessException");
    }

    private static String messageOf(Throwable error) {
        String name = error.getClass().getSimpleName();
        String detail = error.getMessage() == null ? "" : error.getMessage().strip().split("\n")[0];
        // A NullPointerException names what was null, which may now be a call of ours.
        detail = detail.replaceFirst(" because .*rewind\\.Watcher.*", "");
        return detail.isEmpty() ? name : name + ": " + detail;
    }

    private static int lineIn(StackTraceElement[] frames) {
        for (StackTraceElement frame : frames) {
            if (FILE_NAME.equals(frame.getFileName()) && frame.getLineNumber() > 0) {
                return frame.getLineNumber();
            }
        }
        return 0;
    }
}
