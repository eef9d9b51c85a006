package rewind;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.util.Collections;
import java.util.List;

/**
 * Runs one request of recorder.ts: {@code Harness CLASSES ENTRY FORM SECONDS IS_WATCHED}, with a
 * board on each line of standard input. It uses no lambdas, as the first is slow to start.
 */
public final class Harness {
    // The call that is under way, if any.
    private static volatile EntryCall pending;

    private Harness() { }

    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        Thread.setDefaultUncaughtExceptionHandler(new Ending());
        List<String> lines = Program.linesOf(System.in);
        Program program = new Program(new File(args[0]));
        Items.addJson(program.functionsItem());
        Items.flush();

        // A program is run many times, and must not open a window each time.
        System.setProperty("java.awt.headless", "true");
        Terminal.install();
        Runtime.getRuntime().addShutdownHook(new Exit());
        new Clock(Double.parseDouble(args[3])).start();
        if (args[1].isEmpty()) {
            runScript(program.main());
        } else {
            runEntry(program, args[1], lines, args[2], Boolean.parseBoolean(args[4]));
        }
    }

    private static void runScript(Method main) throws ReflectiveOperationException {
        Watcher.turnOn();
        if (main != null) {
            new EntryCall(null, 0).run(List.of(main));
        }
    }

    private static void runEntry(
        Program program, String entry, List<String> lines, String form, boolean isWatched
    ) throws ReflectiveOperationException {
        List<Method> overloads = program.methods(entry);
        if (overloads.isEmpty()) {
            throw new NoSuchMethodException(entry);
        }
        // Its static initialisers run here, unwatched.
        Class<?> owner = overloads.get(0).getDeclaringClass();
        Class.forName(owner.getName(), true, owner.getClassLoader());

        if (isWatched) {
            Watcher.turnOn();
        }
        int blank = form.equals("minus-ones") ? -1 : 0;
        for (String line : lines.isEmpty() ? Collections.<String>singletonList(null) : lines) {
            boolean wantsZeros = line != null && form.equals("zeros");
            pending = new EntryCall(wantsZeros ? line.replace('.', '0') : line, blank);
            answer(pending.run(overloads));
        }
        Items.end("returned", 0, "");
    }

    private static void answer(Object returned) {
        Items.add("answer", Values.full(returned), Grids.textsOf(Grids.cellsOf(pending.board())));
    }

    /** Runs at System.exit, or once main and the threads that it started have ended. */
    private static final class Exit extends Thread {
        @Override
        public void run() {
            if (pending != null) {
                answer(Values.VOID);
            }
            Items.end("returned", 0, "");
        }
    }
}
