package rewind;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import javax.lang.model.type.TypeMirror;

/** Rewrites a program so that it tells {@link Watcher} of its writes and calls. */
final class Instrumenter extends TreePathScanner<Void, Void> {
    private static final String WATCHER = " rewind.Watcher.";
    private static final String CALL = " rewind$call.";

    private final Source source;
    private final Writes writes;
    private final Edits edits;
    private final Set<Tree> marked = new HashSet<>();

    private Instrumenter(Source source, Writes writes, Edits edits) {
        this.source = source;
        this.writes = writes;
        this.edits = edits;
    }

    /** The source must have been analyzed. */
    static void addHooks(Source source, Writes writes, Edits edits) {
        new Instrumenter(source, writes, edits).scan(new TreePath(source.unit()), null);
    }

    @Override
    public Void scan(Tree tree, Void unused) {
        if (!source.isWritten(tree) || Statements.isInPrologue(source, getCurrentPath(), tree)) {
            return null;
        }
        Tree parent = getCurrentPath().getLeaf();
        if (Statements.isLoop(parent) && tree == Statements.bodyOf(parent)) {
            String lines = source.line(parent) + ", " + source.lastLine(parent);
            wrap(tree, "{ rewind.Loops.round(" + lines + "); ", "}");
        }
        if (writes.targetOf(tree) != null) {
            watch(new TreePath(getCurrentPath(), tree));
        }
        if (tree instanceof MethodInvocationTree || tree instanceof NewClassTree) {
            mark(new TreePath(getCurrentPath(), tree));
        }
        return super.scan(tree, unused);
    }

    /** {@code grid[r][c] = d} becomes {@code after(before(grid)[r][c] = d)}, in short. */
    private void watch(TreePath path) {
        Tree write = path.getLeaf();
        Tree parent = path.getParentPath().getLeaf();
        Scope scope = new Scope(source, path);
        int site = writes.nextSite();

        // A statement cannot be a cast, and elsewhere a boxed number could pick another overload.
        boolean isAlone =
            parent instanceof ExpressionStatementTree || parent instanceof LambdaExpressionTree;
        String place = WATCHER + "isWriting(" + site + ") ? " + place(write, scope) + " : null";
        String name = writes.isWriter(scope.owner()) ? "null"
            : scope.owner() instanceof LambdaExpressionTree ? "\"lambda\"" : "\"initialiser\"";
        wrap(write, (isAlone ? "" : castTo(source.type(write))) + WATCHER + "after(",
            "," + place + ", " + name + ")");

        Tree target = writes.targetOf(write);
        Tree grid = writes.gridOf(write);
        String grids = grid == null ? "new Object[] {" + scope.grids() + "}" : "null";
        wrap(grid == null ? target : grid, WATCHER + "before(" + site + ", ", ", " + grids + ")");
    }

    @Override
    public Void visitMethod(MethodTree method, Void unused) {
        if (writes.isWriter(method)) {
            BlockTree body = method.getBody();
            Tree chained = Statements.chainedCallOf(method);
            int afterSuper = chained == null ? -1 : source.end(chained);
            String opening = " rewind.Call rewind$call = rewind.Call.enter(\""
                + Functions.nameOf(source, method) + "\"); try {";
            String closing = "} catch (Throwable rewind$error) {" + CALL + "threw();"
                + " throw rewind$error; } finally {" + CALL + "leave(); }";
            edits.wrap(Math.max(source.start(body) + 1, afterSuper), source.end(body) - 1,
                opening, closing);
        }
        return super.visitMethod(method, unused);
    }

    @Override
    public Void visitReturn(ReturnTree statement, Void unused) {
        Tree owner = new Scope(source, getCurrentPath()).owner();
        if (writes.isWriter(owner) && statement.getExpression() != null) {
            String cast = castTo(source.type(((MethodTree) owner).getReturnType()));
            wrap(statement.getExpression(), CALL + "returns(" + cast + "(", "))");
        }
        return super.visitReturn(statement, unused);
    }

    /** Before the statement or the loop's test that makes a call, the caller notes where it is. */
    private void mark(TreePath call) {
        TreePath path = call;
        while (path != null && !Statements.canBePreceded(path) && !Statements.isLoopTest(path)) {
            path = path.getParentPath();
        }
        if (path == null || !marked.add(path.getLeaf())) {
            return;
        }
        Scope scope = new Scope(source, path);
        if (writes.isWriter(scope.owner())) {
            String note = CALL + "at(" + place(call.getLeaf(), scope) + ")";
            Statements.precede(source, edits, path, note);
        }
    }

    private String place(Tree tree, Scope scope) {
        return "new rewind.Place(" + source.line(tree) + scope.simpleVariables() + ")";
    }

    static String castTo(TypeMirror type) {
        return type.getKind().isPrimitive()
            ? " (" + type.getKind().name().toLowerCase(Locale.ROOT) + ")"
            : "";
    }

    private void wrap(Tree tree, String opening, String closing) {
        edits.wrap(source.start(tree), source.end(tree), opening, closing);
    }
}
