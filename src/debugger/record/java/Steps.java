package rewind;

import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;

/** Counts an edited program's calls and the turns of its loops, and ends it at their limit. */
public final class Steps {
    private static final String TAKE = " rewind.Steps.take(); ";
    private static final Error TOO_MANY = new Error("It took too many steps.");

    private static long taken;
    private static long most;

    private Steps() { }

    static void reset(Request request) {
        taken = 0;
        most = request.isEdited() ? Long.parseLong(request.one("steps")) : 0;
    }

    static long taken() {
        return taken;
    }

    public static void take() {
        if (++taken > most) {
            throw TOO_MANY;
        }
    }

    static void addHooks(Source source, Edits edits) {
        new TreeScanner<Void, Void>() {
            @Override
            public Void scan(Tree tree, Void unused) {
                if (!source.isWritten(tree)) {
                    return null;
                }
                if (Statements.isLoop(tree)) {
                    Tree body = Statements.bodyOf(tree);
                    edits.wrap(source.start(body), source.end(body), "{" + TAKE, "}");
                } else if (Functions.hasBody(tree) && ((MethodTree) tree).getReturnType() != null) {
                    Tree body = ((MethodTree) tree).getBody();
                    edits.wrap(source.start(body), source.end(body), "{" + TAKE, "}");
                }
                return super.scan(tree, unused);
            }
        }.scan(source.unit(), null);
    }
}
