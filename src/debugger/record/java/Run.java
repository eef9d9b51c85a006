package rewind;

import java.lang.reflect.Method;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** One run of a program, on threads of its own, while the harness keeps the time. */
final class Run extends ThreadGroup implements Runnable {
    private static final long STACK_BYTES = 1 << 22;
    private static final int SEND_MILLIS = 20;
    private static volatile Run current;

    private final Request request;
    private final Program program;
    private volatile Ending ending;
    // The thread that has ended the run, and stands still since.
    private volatile Thread stopped;
    private volatile EntryCall pending;
    // Given up at a crash, so that there is room to report that the memory is full.
    private byte[] reserve;

    Run(Request request, Program program) {
        super("program");
        this.request = request;
        this.program = program;
        reserve = new byte[request.isEdited() ? 0 : 1 << 20];
    }

    /** Says whether nothing of the program is still running. */
    boolean toEnd() throws InterruptedException {
        double seconds = Double.parseDouble(request.one("seconds"));
        long deadline = System.nanoTime() + (long) (seconds * 1e9);
        current = this;
        Watcher.reset(request);
        Chance.reset(Long.parseLong(request.one("seed")));
        Tracer.reset(request);
        Steps.reset(request);
        Terminal.install(request.one("input"));
        if (seconds > 0) {
            new Thread(this, this, "main", STACK_BYTES).start();
        }
        for (Thread busy = running(false); busy != null && ending == null; busy = running(false)) {
            busy.join(SEND_MILLIS);
            if (System.nanoTime() - deadline > 0 && busy.isAlive() && ending == null) {
                ending = Ending.whereverItIs("time");
            }
            Items.flushIfThereIsRoom();
        }
        synchronized (this) {
            Items.add("steps", Steps.taken());
            (ending == null ? Ending.RETURNED : ending).send();
            return running(true) == null && reserve != null;
        }
    }

    @Override
    public void run() {
        try {
            if (request.one("code") != null) {
                runEntry(program.methods(UserCall.METHOD));
            } else if (request.one("entry") == null) {
                runScript(program.main());
            } else {
                runEntry(program.methods(request.one("entry")));
            }
        } catch (ReflectiveOperationException | RuntimeException | Error error) {
            uncaughtException(Thread.currentThread(), error);
            // Thousands of edited programs crash, and their threads must not pile up.
            if (!request.isEdited()) {
                standStill();
            }
        }
    }

    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        reserve = null;
        Ending crash = Ending.of(error);
        reserve = crash.isOutOfMemory() ? null : new byte[0];
        ending = ending == null ? crash : ending;
    }

    /** Ends the run from inside the program. To throw would let the program catch it. */
    static void stop(String reason) {
        stop(reason, "");
    }

    static void stop(String reason, String message) {
        Run run = current;
        if (reason.equals("returned")) {
            run.answer(Watcher.VOID);
        }
        // The harness must see both or neither, or it would take the run to have returned.
        synchronized (run) {
            run.stopped = Thread.currentThread();
            run.ending = Ending.here(reason, message);
        }
        run.standStill();
    }

    /** For a way to exit that was not rewritten. */
    static void atShutdown() {
        current.answer(Watcher.VOID);
        Ending.RETURNED.send();
        Items.flush();
    }

    private void standStill() {
        stopped = Thread.currentThread();
        while (true) {
            LockSupport.park();
        }
    }

    private Thread running(boolean countsDaemons) {
        Thread[] threads = new Thread[activeCount() + 1];
        for (int at = enumerate(threads) - 1; at >= 0; at--) {
            if (threads[at] != stopped && (countsDaemons || !threads[at].isDaemon())) {
                return threads[at];
            }
        }
        return null;
    }

    private void runScript(Method main) throws ReflectiveOperationException {
        Watcher.turnOn();
        if (main != null) {
            new EntryCall(request, null).run(List.of(main));
        }
    }

    private void runEntry(List<Method> overloads) throws ReflectiveOperationException {
        // Its static initialisers run here, unwatched.
        Class<?> owner = overloads.get(0).getDeclaringClass();
        Class.forName(owner.getName(), true, owner.getClassLoader());

        List<String> trials = request.all("trial");
        for (int at = 0; at < trials.size(); at++) {
            if (at == trials.size() - 1) {
                Watcher.turnOn();
            }
            pending = new EntryCall(request, null);
            answer(pending.runWith(overloads, Literal.listIn(trials.get(at))));
        }
        if (trials.isEmpty()) {
            runOnBoards(overloads);
        }
    }

    private void runOnBoards(List<Method> overloads) throws ReflectiveOperationException {
        List<String> boards = request.all("board");
        int left = boards.size();
        for (String board : boards.isEmpty() ? Collections.<String>singletonList(null) : boards) {
            if (--left <= 0) {
                Watcher.turnOn();
            }
            pending = new EntryCall(request, board == null ? null : Request.cellsIn(board));
            answer(pending.run(overloads));
        }
    }

    private void answer(Object returned) {
        if (pending != null) {
            Object[] cells = Grids.cellsOf(pending.board());
            boolean isJudged = !request.wantsTree() || request.one("trial") != null;
            Object datum = isJudged ? Values.whole(returned) : Values.shown(returned);
            Items.add("answer", datum, Grids.valuesOf(cells));
            pending = null;
        }
    }
}
