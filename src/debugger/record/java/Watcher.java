package rewind;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Hears from the rewritten program, and sends what it does as the items of recorder.ts. */
public final class Watcher {
    private enum Kind { GRID, ROW, OTHER }

    private static final int MOST_SITES = 1 << 16;
    // What each assignment writes to is decided the first time, so that a line that fills an
    // empty grid from a string, or copies one, never makes a move.
    private static final Kind[] SITES = new Kind[MOST_SITES];
    private static final List<Call> CALLS = new ArrayList<>();

    private static boolean isOn;
    private static Object grid;
    private static Object[] cells = {};
    private static int callsTold;
    private static Object returned = Values.VOID;

    private Watcher() { }

    static void turnOn() {
        isOn = true;
    }

    /** A board that we pass is known to be one, however few digits it has. */
    static void expect(Object board) {
        grid = board;
    }

    static void print(String text) {
        if (isOn) {
            Items.add("print", text);
        }
    }

    /** Gives back the target. If that could be a row, the grids in scope come with it. */
    public static <T> T before(int site, T target, Object[] inScope) {
        if (isOn && SITES[site] != Kind.OTHER) {
            look(site, target, inScope);
        }
        return target;
    }

    private static synchronized void look(int site, Object target, Object[] inScope) {
        boolean isWhole = inScope == null || SITES[site] == Kind.GRID;
        Object written = isWhole ? target : Grids.around(target, grid, inScope);
        if (SITES[site] == null) {
            if (written == null || written != grid && !Grids.looksLikePuzzle(written)) {
                SITES[site] = Kind.OTHER;
                return;
            }
            SITES[site] = written == target ? Kind.GRID : Kind.ROW;
        }
        grid = written;
        Object[] now = Grids.cellsOf(grid);
        if (!Arrays.equals(now, cells)) {
            cells = now;
            Items.add("grid", Grids.textsOf(now));
        }
    }

    public static boolean isBoard(int site) {
        return SITES[site] != null && SITES[site] != Kind.OTHER;
    }

    /** Gives back the assignment's value. There is a place only if it wrote to a board. */
    public static <T> T after(T value, Place place) {
        if (place != null) {
            tellWrites(place);
        }
        return value;
    }

    private static synchronized void tellWrites(Place place) {
        Object[] old = cells;
        cells = Grids.cellsOf(grid);
        at(place);
        for (int cell = 0; cell < Math.min(old.length, cells.length); cell++) {
            if (!Objects.equals(old[cell], cells[cell])) {
                for (; callsTold < CALLS.size(); callsTold++) {
                    Call call = CALLS.get(callsTold);
                    Items.add("call", call.name, call.place.line(), call.place.variables());
                }
                Items.add("write", cell, Grids.textOf(cells[cell]), place.line(),
                    place.variables());
            }
        }
    }

    /** Gives the depth to leave to, which stays right even if the stack overflows in here. */
    public static synchronized int enter(String name, int line) {
        CALLS.add(new Call(name, new Place(line)));
        return CALLS.size() - 1;
    }

    /** Notes where the innermost call has got to. */
    public static synchronized void at(Place place) {
        if (!CALLS.isEmpty()) {
            CALLS.get(CALLS.size() - 1).place = place;
        }
    }

    public static <T> T returns(T value) {
        returned = value;
        return value;
    }

    public static synchronized void leave(int depth) {
        for (; callsTold > depth; callsTold--) {
            Items.add("return", Values.brief(returned));
        }
        while (CALLS.size() > depth) {
            CALLS.remove(CALLS.size() - 1);
        }
        returned = Values.VOID;
    }

    private static final class Call {
        private final String name;
        private Place place;

        Call(String name, Place place) {
            this.name = name;
            this.place = place;
        }
    }
}
