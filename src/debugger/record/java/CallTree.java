package rewind;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Reports the calls of some methods, and each change of the variables that they can reach. */
public final class CallTree {
    private static final int NONE = -1;
    private static final Map<String, Integer> NUMBERS = new HashMap<>();
    // Of the methods that are not in the tree.
    private static final Map<String, Integer> OPEN_CALLS = new HashMap<>();
    private static final Map<String, Object> KNOWN = new HashMap<>();
    private static final Map<String, Integer> SIZES = new HashMap<>();
    private static final ThreadLocal<Visit> NEWEST = new ThreadLocal<>();

    private static Request request;
    private static int mostCalls;
    private static int calls;

    private CallTree() { }

    static void reset(Request asked) {
        request = asked;
        mostCalls = asked.wantsTree() ? Integer.parseInt(asked.one("calls")) : 0;
        calls = 0;
        List.of(NUMBERS, OPEN_CALLS, KNOWN, SIZES).forEach(Map::clear);
    }

    /** The key is the method's line and name. The holder is the object or class with its fields. */
    public static Visit enter(Call call, String key, Object holder, Object... namesAndValues) {
        Visit visit = new Visit(call, key, holder, namesAndValues);
        if (!Watcher.isOn() || !isAdmitted(key, namesAndValues)) {
            OPEN_CALLS.merge(key, 1, Integer::sum);
            return visit;
        }
        if (calls == mostCalls) {
            Run.stop("calls");
        }
        List<Object> data = new ArrayList<>();
        for (int at = 1; at < namesAndValues.length; at += 2) {
            Object value = namesAndValues[at];
            data.add(Values.isSimple(value) ? Values.shown(value) : List.of());
        }
        look(visit, 0);
        int caller = visit.caller == null ? NONE : visit.caller.number;
        Items.add("enter", NUMBERS.get(key), caller, call.callerLine(), data);
        visit.number = calls++;
        NEWEST.set(visit);
        Watcher.countStep();
        return visit;
    }

    /** Stands after a statement that may have changed a variable, or around such an expression. */
    public static <T> T changed(T value, int line) {
        if (NEWEST.get() != null) {
            look(NEWEST.get(), line);
        }
        return value;
    }

    /** If it is not asked for, it may prove recursive. */
    private static boolean isAdmitted(String key, Object[] namesAndValues) {
        if (NUMBERS.containsKey(key)) {
            return true;
        }
        String name = key.substring(key.indexOf(' ') + 1);
        List<String> asked = request.all("function");
        if (!asked.contains(key) && !asked.contains(name) && !asked.contains("*")) {
            if (OPEN_CALLS.getOrDefault(key, 0) > 0 && request.one("finds").equals("true")) {
                Run.stop("recursive", key);
            }
            return false;
        }
        List<Object> parameters = new ArrayList<>();
        for (int at = 0; at < namesAndValues.length; at += 2) {
            parameters.add(namesAndValues[at]);
        }
        Items.add("function", name, Long.valueOf(key.split(" ")[0]), parameters);
        NUMBERS.put(key, NUMBERS.size());
        return true;
    }

    /** A change is a step of its own if we know its line. */
    private static void look(Visit visit, int line) {
        Map<String, Object> variables = Values.fieldsOf(visit.holder);
        for (int at = 0; at < visit.namesAndValues.length; at += 2) {
            String name = (String) visit.namesAndValues[at];
            variables.remove(name);
            if (!Values.isSimple(visit.namesAndValues[at + 1])) {
                variables.put(name, visit.namesAndValues[at + 1]);
            }
        }
        variables.forEach((name, value) -> {
            if (tellNews(visit, line, name, value) && line > 0) {
                Watcher.countStep();
            }
        });
    }

    private static boolean tellNews(Visit visit, int line, String name, Object value) {
        Object datum = Values.shown(value);
        int size = Math.max(0, Values.sizeOf(value));
        int oldSize = SIZES.getOrDefault(name, NONE);
        boolean isAlike = Objects.equals(datum, KNOWN.get(name));
        if (isAlike && size == oldSize) {
            return false;
        }
        // The entry that first makes a list too long is the only one that changes its copy.
        List<?> copy = datum instanceof List ? (List<?>) datum : List.of();
        boolean isPastCut = Values.isCut(copy)
            && (isAlike || copy.subList(0, copy.size() - 1).equals(KNOWN.get(name)));
        if (isPastCut && size == oldSize + 1 && value instanceof List) {
            Items.add("add", visit.number, line, name, size,
                Values.shown(((List<?>) value).get(oldSize)));
        } else {
            Items.add("value", visit.number, line, name, size, datum);
        }
        KNOWN.put(name, datum);
        SIZES.put(name, size);
        return true;
    }

    /** One call of a method, whether or not it is in the tree. */
    public static final class Visit {
        private final Visit caller = NEWEST.get();
        private final Call call;
        private final String key;
        private final Object holder;
        private final Object[] namesAndValues;
        private int number = NONE;
        private int returnLine;

        Visit(Call call, String key, Object holder, Object[] namesAndValues) {
            this.call = call;
            this.key = key;
            this.holder = holder;
            this.namesAndValues = namesAndValues;
        }

        /** It gives true, so that it can stand before any statement. */
        public boolean returnsAt(int line) {
            returnLine = line;
            return true;
        }

        public void leave() {
            if (number == NONE) {
                OPEN_CALLS.merge(key, -1, Integer::sum);
                return;
            }
            NEWEST.set(caller);
            look(this, 0);
            if (call.hasThrown()) {
                Items.add("leave", number, 0);
            } else {
                Items.add("leave", number, returnLine, call.shownValue());
            }
            Watcher.countStep();
            // The caller may know other things by the same names.
            if (caller != null) {
                look(caller, 0);
            }
        }
    }
}
