package rewind;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** The classes that {@link Compile} left in a folder. */
final class Program {
    /** This file holds the functions item, and then a class's name on each line. */
    static final String INDEX = "index.txt";

    private final String functions;
    private final List<Class<?>> classes = new ArrayList<>();

    Program(File folder) throws IOException, ClassNotFoundException {
        List<String> lines;
        try (InputStream index = new FileInputStream(new File(folder, INDEX))) {
            lines = linesOf(index);
        }
        functions = lines.get(0);
        ClassLoader loader = new URLClassLoader(new URL[] {folder.toURI().toURL()});
        for (String name : lines.subList(1, lines.size())) {
            classes.add(loader.loadClass(name));
        }
    }

    static List<String> linesOf(InputStream input) throws IOException {
        String text = new String(input.readAllBytes(), StandardCharsets.UTF_8).replace("\r", "");
        return text.isBlank() ? List.of() : List.of(text.split("\n"));
    }

    String functionsItem() {
        return functions;
    }

    /** The overloads of {@code Class.method}, or of a bare name in the first class that has it. */
    List<Method> methods(String entry) {
        List<Method> found = new ArrayList<>();
        for (int at = 0; at < classes.size() && found.isEmpty(); at++) {
            Class<?> type = classes.get(at);
            for (Method method : type.getDeclaredMethods()) {
                String name = method.getName();
                boolean isNamed =
                    entry.equals(name) || entry.equals(type.getSimpleName() + "." + name);
                if (isNamed && !method.isSynthetic()) {
                    found.add(method);
                }
            }
        }
        return found;
    }

    /** The method that starts it as a script, or null. */
    Method main() {
        for (Class<?> type : classes) {
            for (Method method : type.getDeclaredMethods()) {
                Class<?>[] types = method.getParameterTypes();
                boolean fits = types.length == 0 || types.length == 1 && types[0] == String[].class;
                if (fits && method.getName().equals("main")) {
                    return method;
                }
            }
        }
        return null;
    }
}
