package rewind;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;

/** Compiles the program on standard input into a folder, ready for {@link Harness}. */
public final class Compile {
    // LeetCode imports these for you, so programs written there leave them out.
    private static final String IMPORTS =
        "import java.util.*; import java.util.function.*; import java.util.stream.*; ";

    private Compile() { }

    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        String text = new String(System.in.readAllBytes(), StandardCharsets.UTF_8);
        Source source = checked(new Source(text.replaceFirst("^\uFEFF", ""), folder));

        Functions functions = new Functions(source);
        List<String> index = new ArrayList<>(List.of(functions.toJson()));
        index.addAll(functions.classNames());
        Files.write(folder.resolve(Program.INDEX), index);

        // A program that our rewriting breaks can still be judged by its outcome.
        if (!compileWatched(source)) {
            source.generate();
        }
    }

    /** The source with the imports that it needs. If it has an error, the process ends here. */
    private static Source checked(Source plain) throws IOException {
        if (plain.firstError() != null) {
            refuse(plain);
        }
        int at = plain.unit().getPackage() == null ? 0 : plain.end(plain.unit().getPackage());
        Source imported = plain.with(new StringBuilder(plain.text()).insert(at, IMPORTS));
        if (imported.analyze()) {
            return imported;
        }
        // Our imports can make a name ambiguous, such as List beside java.awt.*.
        if (!plain.analyze()) {
            refuse(imported.firstError().getCode().endsWith("ref.ambiguous") ? plain : imported);
        }
        return plain;
    }

    private static boolean compileWatched(Source source) throws IOException {
        try {
            return source.with(Instrumenter.rewrite(source)).generate();
        } catch (RuntimeException unforeseenSyntax) {
            return false;
        }
    }

    private static void refuse(Source source) {
        Diagnostic<?> error = source.firstError();
        // The compiler also takes the typo in Sytem.out for a package that does not exist.
        boolean isMissing = error.getCode().equals("compiler.err.doesnt.exist")
            && source.unit().getImports().stream().anyMatch(line ->
                source.start(line) <= error.getPosition()
                    && error.getPosition() < source.end(line));
        String message = error.getMessage(Locale.ROOT).strip()
            .replaceAll("\\s*\\n\\s*", "; ").replaceAll(" +", " ");
        Items.add("end", isMissing ? "missing" : "syntax", Math.max(0, error.getLineNumber()),
            message);
        Items.flush();
        System.exit(1);
    }
}
