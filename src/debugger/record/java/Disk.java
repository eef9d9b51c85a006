package rewind;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The program reads the disk as it is, and whatever it changes is a copy in the scratch folder.
 * {@link Containment} sends each path that it hands to the JDK through here.
 */
public final class Disk {
    /** What a call does with a file. */
    public enum Use { LOOK, READ, WRITE }

    private static final Set<Path> CHANGED = ConcurrentHashMap.newKeySet();
    private static final Set<String> NOTED = ConcurrentHashMap.newKeySet();
    // It runs in the first. A relative path is also tried in the others.
    private static final List<Path> FOLDERS = new ArrayList<>();
    // As places.ts gives it: the program's own folder, and then those of the others.
    private static final List<Path> SEAL = new ArrayList<>();
    private static Path scratch;

    private Disk() { }

    static void install(List<String> places) {
        scratch = Path.of(places.get(0));
        places.stream().skip(1).map(Path::of).forEach(FOLDERS::add);
        String seal = System.getenv().getOrDefault("SUDOKU_REWIND_SEAL", "");
        seal.lines().map(Path::of).forEach(SEAL::add);
    }

    static void reset() {
        CHANGED.clear();
        NOTED.clear();
    }

    static boolean hasNoted() {
        return !NOTED.isEmpty();
    }

    static Path home() {
        return FOLDERS.get(0);
    }

    public static String place(String name, Use use) {
        try {
            return name == null ? null : place(Path.of(name), use).toString();
        } catch (InvalidPathException noFile) {
            return name;
        }
    }

    public static File place(File file, Use use) {
        return file == null ? null : new File(place(file.getPath(), use));
    }

    /** An archive's URI holds a path, in a form of its own. */
    public static URI place(URI uri, Use use) {
        return Guard.refuse("opens a file by its URI", uri);
    }

    public static Path place(Path path, Use use) {
        if (path == null || path.getFileSystem() != FileSystems.getDefault()) {
            return path;
        }
        Path whole = path.toAbsolutePath().normalize();
        if (isSealed(path)) {
            return Guard.refuse("reads what is not its own", path);
        }
        if (whole.startsWith(scratch) || whole.toString().matches("/dev/(null|stdout|stderr)")) {
            return path;
        }
        Path copy = Path.of(scratch.toString(), "copies", whole.toString().replace(":", ""));
        Path real = Files.exists(path) ? path : FOLDERS.stream().map(each -> each.resolve(path))
            .filter(Files::exists).findFirst().orElse(null);
        boolean isShadowed = real == null || !Files.isDirectory(copy);
        boolean isCopied = Files.exists(copy) ? isShadowed : CHANGED.contains(whole);

        if (use == Use.WRITE) {
            if (!isCopied) {
                makeCopy(whole, real, copy);
            }
            CHANGED.add(whole);
            return copy;
        }
        boolean isThere = isCopied || real != null;
        if (!CHANGED.contains(whole) && (use == Use.READ || !isThere)) {
            note(whole, isThere);
        }
        if (isCopied) {
            return copy;
        }
        return real == null ? path : real;
    }

    /** A folder above the others counts too, since one call can walk all that is in it. */
    static boolean isSealed(Path path) {
        if (SEAL.size() < 2) {
            return false;
        }
        Path whole = realPathOf(path);
        return !whole.startsWith(SEAL.get(0))
            && SEAL.stream().anyMatch(other -> whole.startsWith(other) || other.startsWith(whole));
    }

    private static Path realPathOf(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException notThere) {
            return path.toAbsolutePath().normalize();
        }
    }

    static void note(Path whole, boolean isThere) {
        boolean isOnDrive = whole.getRoot().equals(home().getRoot());
        Path path = isOnDrive ? home().relativize(whole) : whole;
        String name = path.toString().replace(File.separatorChar, '/');
        if (NOTED.add(name)) {
            Items.add("file", name, isThere);
        }
    }

    private static void makeCopy(Path whole, Path real, Path copy) {
        try {
            if (real != null || Files.exists(whole.getParent())) {
                Files.createDirectories(copy.getParent());
            }
            if (real != null && Files.isDirectory(real)) {
                Files.createDirectories(copy);
            } else if (real != null && Files.isRegularFile(real)) {
                Files.copy(real, copy);
            }
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
