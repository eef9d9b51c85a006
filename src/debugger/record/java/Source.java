package rewind;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** One text of a program, and what the JDK's compiler knows about it. */
final class Source {
    private final String text;
    private final Path folder;
    private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    private final JavacTask task;
    private final Trees trees;
    private final CompilationUnitTree unit;

    /** Parses the text. Its classes will go into the folder. */
    Source(String text, Path folder) throws IOException {
        this.text = text;
        this.folder = folder;
        // Joining strings the old way saves each run the time to link the new way.
        List<String> options =
            List.of("-g", "-proc:none", "-XDstringConcat=inline", "-d", folder.toString());
        task = (JavacTask) ToolProvider.getSystemJavaCompiler()
            .getTask(null, null, diagnostics, options, null, List.of(new TextFile()));
        trees = Trees.instance(task);
        unit = task.parse().iterator().next();
    }

    Source with(CharSequence otherText) throws IOException {
        return new Source(otherText.toString(), folder);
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

    Diagnostic<?> firstError() {
        return diagnostics.getDiagnostics().stream()
            .filter(each -> each.getKind() == Diagnostic.Kind.ERROR).findFirst().orElse(null);
    }

    String text() {
        return text;
    }

    CompilationUnitTree unit() {
        return unit;
    }

    int start(Tree tree) {
        return (int) trees.getSourcePositions().getStartPosition(unit, tree);
    }

    /** Negative for what the compiler has added, such as a default constructor. */
    int end(Tree tree) {
        return (int) trees.getSourcePositions().getEndPosition(unit, tree);
    }

    long line(Tree tree) {
        return unit.getLineMap().getLineNumber(start(tree));
    }

    TypeMirror type(Tree tree) {
        return trees.getTypeMirror(new TreePath(new TreePath(unit), tree));
    }

    /** What the tree declares or names. */
    Element element(Tree tree) {
        return trees.getElement(new TreePath(new TreePath(unit), tree));
    }

    boolean isList(TypeMirror type) {
        TypeMirror list = task.getElements().getTypeElement("java.util.List").asType();
        return task.getTypes().isSubtype(type, task.getTypes().erasure(list));
    }

    String binaryName(TypeElement type) {
        return task.getElements().getBinaryName(type).toString();
    }

    private final class TextFile extends SimpleJavaFileObject {
        TextFile() {
            super(URI.create("string:///" + Ending.FILE_NAME), Kind.SOURCE);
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
