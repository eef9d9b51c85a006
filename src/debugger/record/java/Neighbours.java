package rewind;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;

/** Lets the compiler look for classes in the files around a program, and notes those it reads. */
final class Neighbours extends ForwardingJavaFileManager<JavaFileManager> {
    private String homePackage = "";

    Neighbours(JavaFileManager files) {
        super(files);
    }

    /** The package of the file that is started, whose folder need not be named after it. */
    void startIn(String name) {
        homePackage = name;
    }

    @Override
    public boolean hasLocation(Location location) {
        return location == StandardLocation.SOURCE_PATH || super.hasLocation(location);
    }

    @Override
    public Iterable<JavaFileObject> list(
        Location location, String name, Set<JavaFileObject.Kind> kinds, boolean recurses)
        throws IOException {
        if (location != StandardLocation.SOURCE_PATH) {
            return super.list(location, name, kinds, recurses);
        }
        List<JavaFileObject> sources = new ArrayList<>();
        Path folder = folderOf(name);
        File[] files = Disk.isSealed(folder) ? null : folder.toFile().listFiles();
        for (File file : files == null ? new File[0] : files) {
            if (file.getName().endsWith(".java") && !file.getName().endsWith("-info.java")) {
                sources.add(new Neighbour(file.toPath(), name));
            }
        }
        return sources;
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return file instanceof Neighbour
            ? ((Neighbour) file).className
            : super.inferBinaryName(location, file);
    }

    private Path folderOf(String name) {
        if (name.equals(homePackage)) {
            return Disk.home();
        }
        int depth = homePackage.isEmpty() ? 0 : homePackage.split("\\.").length;
        return Disk.home().resolve("../".repeat(depth) + name.replace('.', '/')).normalize();
    }

    private static final class Neighbour extends SimpleJavaFileObject {
        private final Path path;
        private final String className;

        Neighbour(Path path, String packageName) {
            super(path.toUri(), Kind.SOURCE);
            String name = path.getFileName().toString().replaceFirst("\\.java$", "");
            this.path = path;
            this.className = packageName.isEmpty() ? name : packageName + "." + name;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) throws IOException {
            Disk.note(path, true);
            return new String(Files.readAllBytes(path), StandardCharsets.UTF_8);
        }
    }
}
