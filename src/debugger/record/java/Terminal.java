package rewind;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** Stands in for all three standard streams. */
final class Terminal {
    private Terminal() { }

    static void install() {
        System.setIn(new Keyboard());
        System.setOut(new PrintStream(new Screen(), true, StandardCharsets.UTF_8));
        System.setErr(new PrintStream(new Screen(), true, StandardCharsets.UTF_8));
    }

    private static final class Keyboard extends InputStream {
        @Override
        public int read() {
            Ending.stop("input", Thread.currentThread());
            return -1;
        }
    }

    private static final class Screen extends OutputStream {
        @Override
        public void write(int oneByte) {
            write(new byte[] {(byte) oneByte}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int length) {
            Watcher.print(new String(bytes, start, length, StandardCharsets.UTF_8));
        }
    }
}
