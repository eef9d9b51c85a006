package rewind;

import java.lang.reflect.Array;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the arguments of a trial: JSON of lists and simple values. */
final class Literal {
    private static final Pattern TOKEN =
        Pattern.compile("[\\[\\]]|[-+.\\w]+|\"(\\\\.|[^\"\\\\])*\"");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(.)");

    private Literal() { }

    static List<?> listIn(String json) {
        Matcher tokens = TOKEN.matcher(json);
        tokens.find();
        return (List<?>) next(tokens);
    }

    /** The value in the type that a parameter asks for. */
    static Object as(Type type, Object value) {
        if (!(value instanceof List)) {
            boolean isChar = type == char.class || type == Character.class;
            return isChar && value instanceof String ? ((String) value).charAt(0) : value;
        }
        Type part = Boards.partOf(type);
        List<Object> parts = new ArrayList<>();
        ((List<?>) value).forEach(each -> parts.add(as(part, each)));
        if (!(type instanceof Class) || part == null) {
            return parts;
        }
        Object array = Array.newInstance((Class<?>) part, parts.size());
        for (int at = 0; at < parts.size(); at++) {
            Array.set(array, at, parts.get(at));
        }
        return array;
    }

    private static String plain(MatchResult escape) {
        int control = "ntr".indexOf(escape.group(1));
        String letter = control < 0 ? escape.group(1) : "\n\t\r".substring(control, control + 1);
        return Matcher.quoteReplacement(letter);
    }

    private static Object simple(String token) {
        if (token.matches("true|false|null")) {
            return token.equals("null") ? null : Boolean.valueOf(token);
        }
        if (!token.matches("-?\\d+")) {
            return Double.valueOf(token);
        }
        long whole = Long.parseLong(token);
        return whole == (int) whole ? (Object) (int) whole : (Object) whole;
    }

    private static Object next(Matcher tokens) {
        String token = tokens.group();
        if (token.startsWith("\"")) {
            String escaped = token.substring(1, token.length() - 1);
            return ESCAPE.matcher(escaped).replaceAll(Literal::plain);
        }
        if (!token.equals("[")) {
            return simple(token);
        }
        List<Object> parts = new ArrayList<>();
        while (tokens.find() && !tokens.group().equals("]")) {
            parts.add(next(tokens));
        }
        return parts;
    }
}
