package rewind;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A request of recorder.ts, read from the query string that runtimes.ts makes of it. */
final class Request {
    private final Map<String, List<String>> fields = new HashMap<>();

    Request(String line) {
        for (String pair : line.split("&")) {
            String[] parts = pair.split("=", -1);
            fields.putIfAbsent(parts[0], new ArrayList<>());
            fields.get(parts[0]).add(URLDecoder.decode(parts[1], StandardCharsets.UTF_8));
        }
    }

    List<String> all(String name) {
        return fields.getOrDefault(name, List.of());
    }

    /** Null if there is none. */
    String one(String name) {
        return all(name).isEmpty() ? null : all(name).get(0);
    }

    boolean isWatched() {
        return Boolean.parseBoolean(one("watched"));
    }

    boolean isTraced() {
        return one("lines") != null;
    }

    boolean isEdited() {
        return one("steps") != null;
    }

    boolean wantsTree() {
        return one("calls") != null;
    }

    /** Each cell is a String, an Integer or null. */
    static List<Object> cellsIn(String board) {
        List<Object> cells = new ArrayList<>();
        for (String cell : board.split(",")) {
            boolean isNumber = !cell.startsWith("'") && !cell.equals("null");
            cells.add(isNumber ? (Object) Integer.valueOf(cell)
                : cell.equals("null") ? null : cell.substring(1));
        }
        return cells;
    }
}
