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

    /** It throws if the type cannot hold these cells. */
    static Object build(Type type, List<Object> cells) {
        if (type == String.class) {
            StringBuilder line = new StringBuilder();
            for (Object value : cells) {
                line.append(cell(type, value));
            }
            return line.toString();
        }
        Type part = partOf(type);
        int width = isCell(part) ? 1 : (int) Math.sqrt(cells.size());
        List<Object> parts = new ArrayList<>();
        for (int at = 0; at < cells.size(); at += width) {
            List<Object> row = cells.subList(at, at + width);
            parts.add(isCell(part) ? cell(part, row.get(0)) : build(part, row));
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

    private static Object cell(Type type, Object value) {
        boolean isChar = type == char.class || type == Character.class;
        if (isChar && (Integer.valueOf(0).equals(value) || value instanceof String)) {
            return value instanceof String ? (value + "\0").charAt(0) : '\0';
        }
        if (value == null ? !((Class<?>) type).isPrimitive() : type == value.getClass()) {
            return value;
        }
        if (isChar || type == String.class || !(value instanceof Integer)) {
            throw new IllegalArgumentException("its board's type cannot hold " + value);
        }
        // An array of any wider number accepts a byte.
        return ((Integer) value).byteValue();
    }

    private static boolean isCell(Type type) {
        return type == char.class || type == Character.class || type == String.class
            || type == int.class || type == Integer.class
            || type == byte.class || type == short.class || type == long.class;
    }

    /** What an array or a list holds. Anything else gives null. */
    static Type partOf(Type type) {
        if (type instanceof ParameterizedType) {
            ParameterizedType generic = (ParameterizedType) type;
            boolean isList = ((Class<?>) generic.getRawType()).isAssignableFrom(ArrayList.class);
            return isList ? generic.getActualTypeArguments()[0] : null;
        }
        return type instanceof Class ? ((Class<?>) type).getComponentType() : null;
    }
}
