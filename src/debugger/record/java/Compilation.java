package rewind;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** One text of each of a program's files, in the hands of the JDK's compiler. */
final class Compilation {
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    // Shared, so that the JDK's own classes are indexed only once.
    private static final JavaFileManager FILES = COMPILER.getStandardFileManager(null, null, null);

    private final File folder;
    private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    private final JavacTask task;
    private final List<Source> sources = new ArrayList<>();

    /** Parses the files. */
    Compilation(List<TextFile> files, File folder) throws IOException {
        this.folder = folder;
        // Joining strings the old way saves each run the time to link the new way.
        List<String> options = List.of("-g", "-proc:none", "-XDstringConcat=inline",
            "-Xmaxerrs", "10000", "-XDshould-stop.ifError=FLOW", "-d", folder.toString());
        Neighbours neighbours = new Neighbours(FILES);
        task = (JavacTask) COMPILER.getTask(null, neighbours, diagnostics, options, null, files);
        for (CompilationUnitTree unit : task.parse()) {
            TextFile file = files.get(sources.size());
            sources.add(new Source(task, unit, file.index, file.text));
        }
        neighbours.startIn(Objects.toString(sources.get(0).unit().getPackageName(), ""));
    }

    List<Source> sources() {
        return sources;
    }

    /** This same one, if no text changes. */
    Compilation with(Function<Source, String> change) throws IOException {
        List<TextFile> files = new ArrayList<>();
        boolean isSame = true;
        for (Source source : sources) {
            String text = change.apply(source);
            files.add(new TextFile(source.index(), text));
            isSame &= text.equals(source.text());
        }
        return isSame ? this : new Compilation(files, folder);
    }

    /** Works out every name and type, and says whether there was no error. */
    boolean analyze() throws IOException {
        task.analyze();
        return firstError() == null;
    }

    /** Writes the classes, and says whether there was no error. */
    boolean generate() throws IOException {
        task.generate();
        return firstError() == null;
    }

    List<Diagnostic<? extends JavaFileObject>> errors() {
        List<Diagnostic<? extends JavaFileObject>> errors =
            new ArrayList<>(diagnostics.getDiagnostics());
        errors.removeIf(each -> each.getKind() != Diagnostic.Kind.ERROR);
        return errors;
    }

    Diagnostic<? extends JavaFileObject> firstError() {
        return errors().stream().findFirst().orElse(null);
    }

    /** On one line. */
    static String messageOf(Diagnostic<?> error) {
        String message = error.getMessage(Locale.ROOT).strip();
        return message.replaceAll("\\s*\\n\\s*", "; ").replaceAll(" +", " ");
    }

    static final class TextFile extends SimpleJavaFileObject {
        private final int index;
        private final String text;

        TextFile(int index, String text) {
            super(URI.create("string:///" + Source.nameOf(index)), Kind.SOURCE);
            this.index = index;
            this.text = text;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        /** The public class may have any name. */
        @Override
        public boolean isNameCompatible(String name, Kind fileKind) {
            return !name.endsWith("-info");
        }
    }
}
