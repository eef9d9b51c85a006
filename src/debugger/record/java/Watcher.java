package rewind;

import java.util.Arrays;
import java.util.Objects;

/** Hears from the rewritten program, and sends what it does as the items of recorder.ts. */
public final class Watcher {
    /** Stands for what a void method returns. */
    public static final Object VOID = new Object();

    private enum Kind { GRID, ROW, OTHER }

    private static final int MOST_SITES = 1 << 14;
    // What each assignment writes to is decided the first time that it runs.
    private static final Kind[] SITES = new Kind[MOST_SITES];
    private static final boolean[] IS_WRITING = new boolean[MOST_SITES];

    private static boolean isOn;
    private static Object grid;
    private static Object[] cells;
    private static long writes;
    private static long mostWrites;
    private static Throwable raised;

    private Watcher() { }

    static void reset(Request request) {
        Arrays.fill(SITES, null);
        Arrays.fill(IS_WRITING, false);
        isOn = false;
        grid = null;
        cells = new Object[0];
        writes = 0;
        mostWrites = Long.parseLong(Objects.toString(request.one("writes"), "" + Long.MAX_VALUE));
        Call.reset();
        CallTree.reset(request);
    }

    static void turnOn() {
        isOn = true;
    }

    static boolean isOn() {
        return isOn;
    }

    /** A board that we pass is known to be one, however few digits it has. */
    static void expect(Object board) {
        grid = board;
    }

    static Object grid() {
        return grid;
    }

    /** Stands before the status in {@code System.exit}, and never returns. */
    public static int exit(int status) {
        Items.add("exit", status);
        Run.stop("returned");
        return status;
    }

    /** Stands around the error in {@code throw new ...}. */
    public static <T extends Throwable> T raises(T error) {
        raised = error;
        return error;
    }

    static boolean hasRaised(Throwable error) {
        return error == raised;
    }

    /** Gives back the target. If that could be a row, the grids in scope come with it. */
    public static <T> T before(int site, T target, Object[] inScope) {
        if (isOn && SITES[site] != Kind.OTHER) {
            IS_WRITING[site] = look(site, target, inScope);
        }
        return target;
    }

    private static synchronized boolean look(int site, Object target, Object[] inScope) {
        boolean isWhole = inScope == null || SITES[site] == Kind.GRID;
        Object written = isWhole ? target : Grids.around(target, grid, inScope);
        Object[] now = Grids.cellsOf(written);
        boolean isKnown = written != null && written == grid;
        if (SITES[site] == null) {
            Kind ofGrid = written == target ? Kind.GRID : Kind.ROW;
            SITES[site] = isKnown || Grids.isGrid(now) ? ofGrid : Kind.OTHER;
            if (SITES[site] == Kind.OTHER) {
                Items.add("fact", "other-write");
            }
        }
        if (!isKnown && (SITES[site] == Kind.OTHER || !Grids.isVaried(now))) {
            return false;
        }
        grid = written;
        if (!Arrays.equals(now, cells)) {
            cells = now;
            Items.add("grid", Grids.valuesOf(now));
        }
        return true;
    }

    /** In a tree of calls, each step counts as a write. */
    static void countStep() {
        Tracer.afterWrite(++writes);
    }

    public static boolean isWriting(int site) {
        return IS_WRITING[site];
    }

    /**
     * Gives back the assignment's value. There is a place only if it wrote to a grid. Code that is
     * in no method, such as a lambda, has a name under which it is shown as a call.
     */
    public static <T> T after(T value, Place place, String name) {
        if (place != null) {
            Call call = name == null ? null : Call.enter(name);
            tellWrites(place);
            if (call != null) {
                call.leave();
            }
            if (writes >= mostWrites) {
                Run.stop("cut");
            }
            Tracer.afterWrite(writes);
        }
        return value;
    }

    private static synchronized void tellWrites(Place place) {
        Object[] old = cells;
        cells = Grids.cellsOf(grid);
        for (int cell = 0; cell < Math.min(old.length, cells.length); cell++) {
            if (!Objects.equals(old[cell], cells[cell])) {
                Call.tell();
                Object value = Grids.valueOf(cells[cell]);
                Items.add("write", cell, value, place.line(), place.variables());
                writes++;
            }
        }
    }
}
