package rewind;

import java.util.LinkedHashMap;
import java.util.Map;

/** A line of the user's program, and its simple variables at one moment. */
public final class Place {
    private final int line;
    private final Object[] namesAndValues;

    public Place(int line, Object... namesAndValues) {
        this.line = line;
        this.namesAndValues = namesAndValues;
    }

    int line() {
        return line;
    }

    Map<String, Object> variables() {
        Map<String, Object> data = new LinkedHashMap<>();
        for (int at = 0; at < namesAndValues.length; at += 2) {
            data.put((String) namesAndValues[at], Values.shown(namesAndValues[at + 1]));
        }
        return data;
    }
}
