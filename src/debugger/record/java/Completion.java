package rewind;

import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Adds what LeetCode would have around a program: a class for bare methods, and its imports. */
final class Completion {
    private static final String IMPORTS =
        "import java.util.*; import java.util.function.*; import java.util.stream.*; ";

    private Completion() { }

    /** Gives it analyzed, unless it does not parse. */
    static Compilation of(Compilation given, List<String> leetCodes) throws IOException {
        Compilation plain = inClass(given);
        if (plain.firstError() != null) {
            return plain;
        }
        if (!Collections.disjoint(signaturesIn(plain), leetCodes)) {
            Compilation imported = plain.with(Completion::withImports);
            // Our imports can make a name ambiguous, such as List beside java.awt.*.
            if (imported.analyze() || !imported.firstError().getCode().endsWith("ref.ambiguous")) {
                return imported;
            }
        }
        plain.analyze();
        return plain;
    }

    /** A compact file with a main method needs no class, on a JDK that knows of those. */
    private static Compilation inClass(Compilation plain) throws IOException {
        Set<String> signatures = signaturesIn(plain);
        boolean hasMain = signatures.contains("main/0") || signatures.contains("main/1");
        if (plain.firstError() == null && (hasMain || !plain.sources().get(0).isCompact())) {
            return plain;
        }
        Compilation wrapped =
            plain.with(source -> source.index() == 0 ? withClass(source) : source.text());
        // If neither parses, the reading that got further has the error that its author needs.
        boolean isBetter = wrapped.firstError() == null || plain.firstError() != null
            && wrapped.firstError().getLineNumber() > plain.firstError().getLineNumber()
            && plain.firstError().getLineNumber() <= firstLineOfCode(plain.sources().get(0));
        return isBetter ? wrapped : plain;
    }

    private static long firstLineOfCode(Source source) {
        List<? extends Tree> types = source.unit().getTypeDecls();
        return types.isEmpty() ? Long.MAX_VALUE : source.line(types.get(0));
    }

    static String withClass(Source source) {
        List<? extends Tree> imports = source.unit().getImports();
        int count = imports.size();
        int at = count == 0 ? endOfPackage(source) : source.end(imports.get(count - 1));
        return new StringBuilder(source.text()).insert(at, "class Solution {") + "\n}";
    }

    private static String withImports(Source source) {
        return new StringBuilder(source.text()).insert(endOfPackage(source), IMPORTS).toString();
    }

    private static int endOfPackage(Source source) {
        Tree declared = source.unit().getPackage();
        return declared == null ? 0 : source.end(declared);
    }

    /** Such as {@code solveSudoku/1}. */
    private static Set<String> signaturesIn(Compilation compilation) {
        Set<String> signatures = new HashSet<>();
        TreeScanner<Void, Void> scanner = new TreeScanner<>() {
            @Override
            public Void visitMethod(MethodTree method, Void unused) {
                signatures.add(method.getName() + "/" + method.getParameters().size());
                return null;
            }
        };
        compilation.sources().forEach(source -> scanner.scan(source.unit(), null));
        return signatures;
    }
}
