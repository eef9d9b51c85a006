package rewind;

import java.util.List;

/** Shows a program's values as text. */
final class Values {
    /** Stands for what a void method returns. */
    static final Object VOID = new Object();

    private static final int LONGEST_VALUE = 24;
    private static final int LONGEST_ANSWER = 5000;

    private Values() { }

    static boolean isSimple(Object value) {
        return value == null || value instanceof Integer || value instanceof Character
            || value instanceof String || value instanceof Boolean || value instanceof Number;
    }

    /** For the middle of a run, where calling the user's own toString could change the run. */
    static String brief(Object value) {
        if (value == VOID) {
            return "void";
        }
        return isSimple(value)
            ? cut(literal(value), LONGEST_VALUE)
            : value.getClass().getSimpleName();
    }

    /** With all that is inside its arrays and lists. */
    static String full(Object value) {
        StringBuilder text = new StringBuilder();
        append(text, value);
        return cut(text.toString(), LONGEST_ANSWER);
    }

    private static void append(StringBuilder text, Object value) {
        List<?> parts = Grids.partsOf(value);
        if (parts == null) {
            text.append(value == VOID ? "void" : literal(value));
            return;
        }
        text.append('[');
        for (int at = 0; at < parts.size() && text.length() <= LONGEST_ANSWER; at++) {
            append(text.append(at == 0 ? "" : ", "), parts.get(at));
        }
        text.append(']');
    }

    private static String literal(Object value) {
        if (value instanceof Character) {
            char symbol = (Character) value;
            return symbol < ' ' ? "(char) " + (int) symbol : "'" + symbol + "'";
        }
        return value instanceof String ? "\"" + value + "\"" : String.valueOf(value);
    }

    private static String cut(String text, int longest) {
        return text.length() <= longest ? text : text.substring(0, longest) + "\u2026";
    }
}
