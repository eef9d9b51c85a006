package rewind;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;

/** Finds grids among a program's values. Which of them is the board is not decided here. */
final class Grids {
    // A table of flags has two.
    private static final int LEAST_DIFFERENT_VALUES = 3;
    private static final int MOST_CELLS = 256;

    private Grids() { }

    /** What an array or a list holds. Anything else gives null. */
    static List<?> partsOf(Object value) {
        if (value instanceof Object[]) {
            return Arrays.asList((Object[]) value);
        }
        if (lengthOf(value) < 0) {
            return null;
        }
        Object[] parts = new Object[lengthOf(value)];
        copy(value, parts, 0);
        return Arrays.asList(parts);
    }

    /** In reading order. What is no array or list, or is too long for a board, has none. */
    static Object[] cellsOf(Object grid) {
        int length = lengthOf(grid);
        if (length < 0 || length > MOST_CELLS) {
            return new Object[0];
        }
        Object[] parts = new Object[length];
        copy(grid, parts, 0);
        if (!isSize(length)) {
            return parts;
        }
        Object[] cells = new Object[length * length];
        for (int row = 0; row < length; row++) {
            if (lengthOf(parts[row]) != length) {
                return parts;
            }
            copy(parts[row], cells, row * length);
        }
        return cells;
    }

    /** As JSON can hold it. */
    static Object valueOf(Object cell) {
        if (!Values.isSimple(cell)) {
            return cell.getClass().getSimpleName();
        }
        if (cell instanceof Number) {
            return ((Number) cell).longValue();
        }
        return cell == null ? null : String.valueOf(cell);
    }

    static List<Object> valuesOf(Object[] cells) {
        List<Object> values = new ArrayList<>();
        for (Object cell : cells) {
            values.add(valueOf(cell));
        }
        return values;
    }

    static boolean isGrid(Object[] cells) {
        int size = (int) Math.sqrt(cells.length);
        boolean isGrid = isSize(size) && cells.length == size * size;
        for (Object cell : cells) {
            isGrid &= Values.isSimple(cell);
        }
        return isGrid;
    }

    static boolean isVaried(Object[] cells) {
        return new HashSet<>(Arrays.asList(cells)).size() >= LEAST_DIFFERENT_VALUES;
    }

    /** For {@code row[c] = digit}, the grid that the row is part of. Otherwise the target. */
    static Object around(Object target, Object latest, Object[] inScope) {
        if (hasRow(latest, target)) {
            return latest;
        }
        for (Object grid : inScope) {
            if (hasRow(grid, target)) {
                return grid;
            }
        }
        return target;
    }

    private static boolean hasRow(Object grid, Object row) {
        if (row != null && isSize(lengthOf(grid))) {
            for (Object part : partsOf(grid)) {
                if (part == row) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean isSize(int length) {
        return length == 4 || length == 6 || length == 9 || length == 16;
    }

    static int lengthOf(Object value) {
        if (value != null && value.getClass().isArray()) {
            return Array.getLength(value);
        }
        return value instanceof List ? ((List<?>) value).size() : -1;
    }

    /** This runs for every row at every move, so the usual rows avoid slow reflection. */
    private static void copy(Object row, Object[] into, int start) {
        if (row instanceof int[]) {
            int[] numbers = (int[]) row;
            for (int at = 0; at < numbers.length; at++) {
                into[start + at] = numbers[at];
            }
        } else if (row instanceof char[]) {
            char[] symbols = (char[]) row;
            for (int at = 0; at < symbols.length; at++) {
                into[start + at] = symbols[at];
            }
        } else if (row instanceof Object[] || row instanceof List) {
            Object[] parts = row instanceof List ? ((List<?>) row).toArray() : (Object[]) row;
            System.arraycopy(parts, 0, into, start, parts.length);
        } else {
            for (int at = 0; at < lengthOf(row); at++) {
                into[start + at] = Array.get(row, at);
            }
        }
    }
}
