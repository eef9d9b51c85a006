package rewind;

import java.util.Map;

/** Writes null, truth values, numbers, strings, lists and maps as JSON, in ASCII alone. */
final class Json {
    private Json() { }

    static String of(Object value) {
        StringBuilder json = new StringBuilder(128);
        append(json, value);
        return json.toString();
    }

    private static void append(StringBuilder json, Object value) {
        if (value == null || value instanceof Boolean || value instanceof Number) {
            json.append(value);
        } else if (value instanceof String) {
            appendString(json, (String) value);
        } else if (value instanceof Map) {
            String separator = "";
            json.append('{');
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                append(json.append(separator), entry.getKey());
                append(json.append(':'), entry.getValue());
                separator = ",";
            }
            json.append('}');
        } else {
            String separator = "";
            json.append('[');
            for (Object part : (Iterable<?>) value) {
                append(json.append(separator), part);
                separator = ",";
            }
            json.append(']');
        }
    }

    private static void appendString(StringBuilder json, String text) {
        json.append('"');
        int copied = 0;
        for (int at = 0; at < text.length(); at++) {
            char symbol = text.charAt(at);
            if (symbol < ' ' || symbol > '~' || symbol == '"' || symbol == '\\') {
                String hex = Integer.toHexString(symbol);
                json.append(text, copied, at).append("\\u0000", 0, 6 - hex.length()).append(hex);
                copied = at + 1;
            }
        }
        json.append(text.substring(copied)).append('"');
    }
}
