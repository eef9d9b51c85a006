package rewind;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/** The classes that {@link Compile} left in a folder, loaded afresh. */
final class Program {
    /** This file holds the first items, and then a file's number and a class on each line. */
    static final String INDEX = "index.txt";

    private final String firstItems;
    private final List<Class<?>> classes = new ArrayList<>();
    private final List<Class<?>> ofFirstFile = new ArrayList<>();

    Program(File folder, File index) throws IOException, ClassNotFoundException {
        List<String> lines = Files.readAllLines(index.toPath());
        firstItems = lines.get(0);
        ClassLoader loader = new Loader(folder);
        for (String line : lines.subList(1, lines.size())) {
            Class<?> type = loader.loadClass(line.split(" ")[1]);
            classes.add(type);
            if (line.startsWith("0 ")) {
                ofFirstFile.add(type);
            }
        }
    }

    String firstItems() {
        return firstItems;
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
        for (Class<?> type : ofFirstFile) {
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

    /** Its data files may be read as resources too. */
    static final class Loader extends URLClassLoader {
        Loader(File classes) throws MalformedURLException {
            super(new URL[] {classes.toURI().toURL()});
        }

        @Override
        public URL findResource(String name) {
            try {
                File file = Disk.place(new File(name), Disk.Use.READ);
                return file.exists() ? file.toURI().toURL() : null;
            } catch (MalformedURLException noFile) {
                return null;
            }
        }
    }
}
