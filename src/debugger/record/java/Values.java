package rewind;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Copies a program's values as the data of datum.ts. To show one runs none of its own code. */
final class Values {
    private static final int ENTRIES = 100;
    private static final int ROWS = 24;
    private static final int DEEPEST = 6;
    private static final int WHOLE = 100_000;
    private static final Object CUT = Map.of("text", "\u2026");
    private static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            List<Field> fields = new ArrayList<>(List.of(type.getDeclaredFields()));
            fields.removeIf(field -> field.isSynthetic() || !field.trySetAccessible());
            return fields;
        }
    };

    // An answer is read after the run, when an object may be asked to describe itself.
    private final boolean isAnswer;
    private final List<Object> open = new ArrayList<>();
    private int left;
    private boolean isInObject;

    private Values(boolean isAnswer) {
        this.isAnswer = isAnswer;
        this.left = isAnswer ? WHOLE : 1000;
    }

    static Object shown(Object value) {
        return value instanceof Integer ? value : new Values(false).copy(value);
    }

    static Object whole(Object value) {
        return new Values(true).copy(value);
    }

    static boolean isSimple(Object value) {
        return value == null || value instanceof Integer || value instanceof Character
            || value instanceof String || value instanceof Boolean
            || value instanceof Number && isJdks(value);
    }

    /** Of an array, a string builder or one of the JDK's collections. Anything else gives -1. */
    static int sizeOf(Object value) {
        if (value == null || !isJdks(value)) {
            return -1;
        }
        if (value instanceof StringBuilder || value instanceof StringBuffer) {
            return ((CharSequence) value).length();
        }
        if (value instanceof Collection) {
            return ((Collection<?>) value).size();
        }
        if (value instanceof Map) {
            return ((Map<?, ?>) value).size();
        }
        return value.getClass().isArray() ? Array.getLength(value) : -1;
    }

    /** Of an object, or the static ones of a class. */
    static Map<String, Object> fieldsOf(Object holder) {
        Map<String, Object> values = new LinkedHashMap<>();
        if (holder == null) {
            return values;
        }
        Class<?> type = holder instanceof Class ? (Class<?>) holder : holder.getClass();
        for (Field field : FIELDS.get(type)) {
            try {
                if (holder != type || Modifier.isStatic(field.getModifiers())) {
                    values.put(field.getName(), field.get(holder));
                }
            } catch (IllegalAccessException impossible) {
                throw new AssertionError(impossible);
            }
        }
        return values;
    }

    static boolean isCut(List<?> copy) {
        return !copy.isEmpty() && copy.get(copy.size() - 1) == CUT;
    }

    private static boolean isJdks(Object value) {
        return value.getClass().isArray() || value.getClass().getClassLoader() == null;
    }

    private Object copy(Object value) {
        if (value == null || value instanceof Boolean || value instanceof Integer) {
            return value;
        }
        if (value == Watcher.VOID) {
            return Map.of("text", "void");
        }
        if (value instanceof Character || value instanceof CharSequence && isJdks(value)) {
            String text = value.toString();
            int letters = isAnswer ? 5000 : 200;
            return text.length() <= letters ? text : text.substring(0, letters) + "\u2026";
        }
        if (isSimple(value)) {
            String text = value.toString();
            boolean isExact = text.matches("-?\\d{1,15}(\\.\\d*[1-9])?");
            return isExact ? value : Map.of("number", text);
        }
        for (Object outer : open) {
            if (outer == value) {
                return Map.of("text", "(itself)");
            }
        }
        if (open.size() == DEEPEST) {
            return CUT;
        }
        open.add(value);
        try {
            return sizeOf(value) < 0 ? other(value) : container(value);
        } catch (ConcurrentModificationException outdatedView) {
            return CUT;
        } finally {
            open.remove(open.size() - 1);
        }
    }

    private Object container(Object value) {
        boolean isMap = value instanceof Map;
        Object listed = isMap ? ((Map<?, ?>) value).entrySet() : value;
        Iterator<?> parts = listed instanceof Collection
            ? ((Collection<?>) listed).iterator()
            : IntStream.range(0, sizeOf(value)).mapToObj(at -> Array.get(value, at)).iterator();
        List<Object> copies = new ArrayList<>();
        int length = isAnswer ? WHOLE : ENTRIES;
        while (parts.hasNext() && copies.size() < length && left-- > 0) {
            Object part = parts.next();
            if (isMap) {
                Map.Entry<?, ?> entry = (Map.Entry<?, ?>) part;
                copies.add(Arrays.asList(copy(entry.getKey()), copy(entry.getValue())));
            } else {
                length = copies.isEmpty() && !isAnswer && !isSimple(part) ? ROWS : length;
                copies.add(copy(part));
            }
        }
        if (parts.hasNext()) {
            copies.add(isMap ? List.of(CUT, CUT) : CUT);
        }
        if (isMap) {
            return Map.of("map", copies);
        }
        return value instanceof Set ? Map.of("set", copies) : copies;
    }

    private Object other(Object value) {
        String name = value.getClass().getSimpleName();
        if (isAnswer) {
            return Map.of("text", copy(String.valueOf(value)));
        }
        if (value instanceof Enum) {
            return Map.of("text", ((Enum<?>) value).name());
        }
        if (isInObject || isJdks(value)) {
            return Map.of("text", name);
        }
        isInObject = true;
        List<Object> fields = new ArrayList<>();
        fieldsOf(value).forEach((field, part) -> fields.add(Arrays.asList(field, copy(part))));
        isInObject = false;
        return Map.of("object", name, "fields", fields);
    }
}
