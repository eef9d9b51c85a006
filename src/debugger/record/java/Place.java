package rewind;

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

    /** Such as {@code r = 0, d = '4'}. */
    String variables() {
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < namesAndValues.length; at += 2) {
            text.append(at == 0 ? "" : ", ").append(namesAndValues[at]).append(" = ");
            text.append(Values.brief(namesAndValues[at + 1]));
        }
        return text.toString();
    }
}
