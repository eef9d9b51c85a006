package rewind;

import java.lang.reflect.Array;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;

/** Builds a board in whatever type a parameter asks for. */
final class Boards {
    private Boards() { }

    /** Whether a board can be built in this type: a line, a flat array or list, or rows. */
    static boolean fits(Type type) {
        Type part = partOf(type);
        // A String[] is more likely to be the arguments of main.
        return type == String.class || isCell(partOf(part)) || isCell(part) && part != String.class;
    }

    /** The blank is for a board of numbers. Characters and strings keep the line's own. */
    static Object build(Type type, String line, int blank) {
        if (type == String.class) {
            return line;
        }
        Type part = partOf(type);
        int width = isCell(part) ? 1 : (int) Math.sqrt(line.length());
        List<Object> parts = new ArrayList<>();
        for (int at = 0; at < line.length(); at += width) {
            String piece = line.substring(at, at + width);
            parts.add(isCell(part) ? cell(part, piece, blank) : build(part, piece, blank));
        }
        if (type instanceof ParameterizedType) {
            return parts;
        }
        Object array = Array.newInstance((Class<?>) part, parts.size());
        for (int at = 0; at < parts.size(); at++) {
            Array.set(array, at, parts.get(at));
        }
        return array;
    }

    private static Object cell(Type type, String symbol, int blank) {
        if (type == String.class) {
            return symbol;
        }
        if (type == char.class || type == Character.class) {
            return symbol.charAt(0);
        }
        int number = ".0".contains(symbol) ? blank : Grids.SYMBOLS.indexOf(symbol);
        if (type == Integer.class) {
            return number;
        }
        // An array of any wider number accepts a byte.
        return (byte) number;
    }

    private static boolean isCell(Type type) {
        return type == char.class || type == Character.class || type == String.class
            || type == int.class || type == Integer.class
            || type == byte.class || type == short.class || type == long.class;
    }

    /** What an array or a list holds. Anything else gives null. */
    private static Type partOf(Type type) {
        if (type instanceof ParameterizedType) {
            ParameterizedType generic = (ParameterizedType) type;
            boolean isList = ((Class<?>) generic.getRawType()).isAssignableFrom(ArrayList.class);
            return isList ? generic.getActualTypeArguments()[0] : null;
        }
        return type instanceof Class ? ((Class<?>) type).getComponentType() : null;
    }
}
