package rewind;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reports the lines of some stretches of a run, and the cells of the board that they read. */
public final class Tracer {
    // What is being indexed. An index may itself hold a read.
    private static final ThreadLocal<List<Object>> CONTAINERS =
        ThreadLocal.withInitial(ArrayList::new);

    // The start and the end of each stretch, in turn.
    private static long[] bounds;
    private static long linesLeft;
    private static boolean isInStretch;
    private static Object grid;

    private Tracer() { }

    static void reset(Request request) {
        bounds = request.all("stretch").stream().mapToLong(Long::parseLong).toArray();
        linesLeft = request.isTraced() ? Long.parseLong(request.one("lines")) : 0;
        grid = null;
        afterWrite(0);
    }

    static void afterWrite(long writes) {
        int passed = 0;
        while (passed < bounds.length && bounds[passed] <= writes) {
            passed++;
        }
        isInStretch = passed % 2 == 1;
        if (passed > 0 && passed == bounds.length) {
            Run.stop("traced");
        }
    }

    private static boolean isOn() {
        return isInStretch && Watcher.isOn();
    }

    /** The holder is the object or the class whose fields are shown. It gives true. */
    public static boolean line(int line, Object holder, Object... namesAndValues) {
        if (isOn()) {
            Map<String, Object> values = new LinkedHashMap<>();
            for (int at = 0; at < namesAndValues.length; at += 2) {
                show(values, (String) namesAndValues[at], namesAndValues[at + 1]);
            }
            Values.fieldsOf(holder).forEach((name, value) -> show(values, name, value));
            Call.tell();
            Items.add("line", line, values);
            if (--linesLeft == 0) {
                Run.stop("traced");
            }
        }
        return true;
    }

    private static void show(Map<String, Object> values, String name, Object value) {
        boolean isBoard = value != null && (value == grid || value == Watcher.grid());
        boolean isShown = Values.isSimple(value) || Values.sizeOf(value) >= 0;
        if (isShown && !isBoard && !values.containsKey(name)) {
            values.put(name, Values.shown(value));
        }
    }

    /** {@code grid[r]} is rewritten as {@code from(grid)[at(r)]}. */
    public static <T> T from(T container) {
        if (isOn()) {
            CONTAINERS.get().add(container);
        }
        return container;
    }

    public static int at(int index) {
        if (isOn() && !CONTAINERS.get().isEmpty()) {
            note(CONTAINERS.get().remove(CONTAINERS.get().size() - 1), index);
        }
        return index;
    }

    /** It is about to be gone through. */
    public static <T> T whole(T values) {
        if (isOn() && startOf(values) >= 0 && values != grid) {
            for (int index = 0; index < Grids.lengthOf(values); index++) {
                note(values, index);
            }
        }
        return values;
    }

    private static synchronized void note(Object container, int index) {
        int start = startOf(container);
        if (start < 0 || index < 0 || index >= Grids.lengthOf(container)) {
            return;
        }
        Object part = Grids.partsOf(container).get(index);
        if (Values.isSimple(part)) {
            Items.add("read", start + index, Grids.valueOf(part));
        }
    }

    /** The number of its first cell, if it is the board or one of its rows. Otherwise -1. */
    private static int startOf(Object values) {
        List<?> rows = grid == null ? List.of() : Grids.partsOf(grid);
        for (int row = 0; row < rows.size(); row++) {
            if (rows.get(row) == values) {
                return row * rows.size();
            }
        }
        Object[] cells = Grids.cellsOf(values);
        if (!Grids.isGrid(cells) || values != Watcher.grid() && !Grids.isVaried(cells)) {
            return -1;
        }
        grid = values;
        return 0;
    }
}
