package rewind;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** An open call of the user's. Each knows its caller, so every thread has a true stack. */
public final class Call {
    private static final ThreadLocal<Call> NEWEST = new ThreadLocal<>();
    private static final List<Call> TOLD = new ArrayList<>();
    private static final Set<String> ENTERED = new HashSet<>();

    private final String name;
    private final Call caller = NEWEST.get();
    private final Place from = caller == null ? new Place(0) : caller.place;
    private Place place = new Place(0);
    private int depth = -1;
    private Object returned = Watcher.VOID;
    private boolean hasThrown;

    private Call(String name) {
        this.name = name;
    }

    static void reset() {
        TOLD.clear();
        ENTERED.clear();
    }

    public static synchronized Call enter(String name) {
        Call call = new Call(name);
        NEWEST.set(call);
        if (Watcher.isOn() && ENTERED.add(name)) {
            tell();
        }
        return call;
    }

    /** Notes where it has got to. It gives true, so that it can stand before a condition. */
    public boolean at(Place now) {
        place = now;
        return true;
    }

    public <T> T returns(T value) {
        returned = value;
        return value;
    }

    public void threw() {
        hasThrown = true;
    }

    public void leave() {
        NEWEST.set(caller);
        if (depth >= 0) {
            close(depth, hasThrown ? List.of("return") : Arrays.asList("return", shownValue()));
        }
    }

    int callerLine() {
        return from.line();
    }

    boolean hasThrown() {
        return hasThrown;
    }

    Object shownValue() {
        return Values.shown(returned);
    }

    /** Brings the calls that have been reported up to date with those open in this thread. */
    static synchronized void tell() {
        List<Call> untold = new ArrayList<>();
        Call call = NEWEST.get();
        for (; call != null && call.depth < 0; call = call.caller) {
            untold.add(0, call);
        }
        close(call == null ? 0 : call.depth + 1, List.of("return"));
        for (Call outermost : untold) {
            Items.add("call", outermost.name, outermost.from.line(), outermost.from.variables());
            outermost.depth = TOLD.size();
            TOLD.add(outermost);
        }
    }

    /** Ends the call at this depth in this way, and all later ones with no value. */
    private static synchronized void close(int first, List<?> ending) {
        while (first >= 0 && TOLD.size() > first) {
            TOLD.remove(TOLD.size() - 1).depth = -1;
            Items.addJson(Json.of(TOLD.size() == first ? ending : List.of("return")));
        }
    }
}
