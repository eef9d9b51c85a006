package rewind;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeMirror;

/** Rewrites a program so that it tells {@link Watcher} of its writes and calls. */
final class Instrumenter extends TreePathScanner<Void, Void> {
    private static final String WATCHER = " rewind.Watcher.";
    private static final Set<String> SLEEPERS =
        Set.of("java.lang.Thread", "java.util.concurrent.TimeUnit");

    private final Source source;
    private final Writes writes;
    private final Edits edits = new Edits();
    private final Set<Tree> marked = new HashSet<>();
    private int sites;

    private Instrumenter(Source source) {
        this.source = source;
        this.writes = new Writes(source);
    }

    /** The source must have been analyzed. */
    static String rewrite(Source source) {
        Instrumenter instrumenter = new Instrumenter(source);
        instrumenter.scan(new TreePath(source.unit()), null);
        return instrumenter.edits.applyTo(source.text());
    }

    @Override
    public Void scan(Tree tree, Void unused) {
        if (writes.targetOf(tree) != null) {
            watch(new TreePath(getCurrentPath(), tree));
        }
        return super.scan(tree, unused);
    }

    /** {@code grid[r][c] = d} becomes {@code after(before(grid)[r][c] = d)}, in short. */
    private void watch(TreePath path) {
        Tree write = path.getLeaf();
        Tree parent = path.getParentPath().getLeaf();
        Scope scope = new Scope(source, path);
        int site = sites++;

        // A statement cannot be a cast, and elsewhere a boxed number could pick another overload.
        boolean isAlone =
            parent instanceof ExpressionStatementTree || parent instanceof LambdaExpressionTree;
        String place = WATCHER + "isBoard(" + site + ") ? " + place(write, scope) + " : null";
        wrap(write, (isAlone ? "" : castTo(source.type(write))) + WATCHER + "after(",
            "," + place + ")");

        Tree target = writes.targetOf(write);
        Tree grid = writes.indexed(target);
        String grids = grid == null ? "new Object[] {" + scope.grids() + "}" : "null";
        wrap(grid == null ? target : grid, WATCHER + "before(" + site + ", ", ", " + grids + ")");
    }

    @Override
    public Void visitMethod(MethodTree method, Void unused) {
        if (isTraced(method)) {
            BlockTree body = method.getBody();
            String enter = "enter(\"" + method.getName() + "\", " + source.line(body) + ");";
            String opening = "{ int rewind$depth =" + WATCHER + enter + " try ";
            wrap(body, opening, " finally {" + WATCHER + "leave(rewind$depth); } }");
        }
        return super.visitMethod(method, unused);
    }

    @Override
    public Void visitReturn(ReturnTree statement, Void unused) {
        Tree owner = new Scope(source, getCurrentPath()).owner();
        if (isTraced(owner) && statement.getExpression() != null) {
            String cast = castTo(source.type(((MethodTree) owner).getReturnType()));
            wrap(statement.getExpression(), WATCHER + "returns(" + cast + "(", "))");
        }
        return super.visitReturn(statement, unused);
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
        Element method = source.element(call.getMethodSelect());
        if (writes.isWriter(method.getSimpleName())) {
            mark(getCurrentPath());
        }
        // A solver that pauses to be watched would only use up its time.
        if (method.getSimpleName().contentEquals("sleep")
            && SLEEPERS.contains(method.getEnclosingElement().toString())
            && source.type(call.getArguments().get(0)).getKind().isPrimitive()) {
            wrap(call.getArguments().get(0), "0 * (", ")");
        }
        return super.visitMethodInvocation(call, unused);
    }

    /** Before the statement that makes this call, the caller notes its line and variables. */
    private void mark(TreePath call) {
        TreePath path = call;
        while (path != null && !canBePreceded(path)) {
            path = path.getParentPath();
        }
        Scope scope = path == null ? null : new Scope(source, path);
        if (scope != null && isTraced(scope.owner()) && marked.add(path.getLeaf())) {
            String note = WATCHER + "at(" + place(call.getLeaf(), scope) + "); ";
            boolean isInBlock = path.getParentPath().getLeaf() instanceof BlockTree;
            wrap(path.getLeaf(), isInBlock ? note : "{" + note, isInBlock ? "" : "}");
        }
    }

    private static boolean canBePreceded(TreePath path) {
        if (!(path.getLeaf() instanceof StatementTree)) {
            return false;
        }
        Tree parent = path.getParentPath().getLeaf();
        switch (parent.getKind()) {
            case BLOCK: case IF: case WHILE_LOOP: case DO_WHILE_LOOP: case ENHANCED_FOR_LOOP:
                return true;
            case FOR_LOOP:
                return path.getLeaf() == ((ForLoopTree) parent).getStatement();
            default:
                return false;
        }
    }

    private boolean isTraced(Tree tree) {
        return Functions.isMethod(tree) && writes.isWriter(((MethodTree) tree).getName());
    }

    private String place(Tree tree, Scope scope) {
        return "new rewind.Place(" + source.line(tree) + scope.simpleVariables() + ")";
    }

    private static String castTo(TypeMirror type) {
        return type.getKind().isPrimitive()
            ? " (" + type.getKind().name().toLowerCase(Locale.ROOT) + ")"
            : "";
    }

    private void wrap(Tree tree, String opening, String closing) {
        edits.wrap(source.start(tree), source.end(tree), opening, closing);
    }
}
