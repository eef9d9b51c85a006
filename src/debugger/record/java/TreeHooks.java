package rewind;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import javax.lang.model.element.ElementKind;

/** Rewrites a program so that it tells {@link CallTree} of its calls, and of what may change. */
final class TreeHooks extends TreePathScanner<Void, Void> {
    private static final String TREE = " rewind.CallTree.";
    private static final String VISIT = " rewind$visit";

    private final Source source;
    private final Edits edits;
    private final String changers;

    private TreeHooks(Source source, Edits edits, String changers) {
        this.source = source;
        this.edits = edits;
        this.changers = changers;
    }

    /** It goes after {@link Instrumenter}, within whose hooks these lie. */
    static void addHooks(Source source, Edits edits, String changers) {
        new TreeHooks(source, edits, changers).scan(new TreePath(source.unit()), null);
    }

    @Override
    public Void scan(Tree tree, Void unused) {
        if (!source.isWritten(tree) || UserCall.is(tree)
            || Statements.isInPrologue(source, getCurrentPath(), tree)) {
            return null;
        }
        if (mayChange(tree)) {
            lookAfter(tree);
        }
        return super.scan(tree, unused);
    }

    @Override
    public Void visitMethod(MethodTree method, Void unused) {
        if (isInTree(method)) {
            Scope scope = new Scope(source, new TreePath(getCurrentPath(), method.getBody()));
            String key = "\"" + source.line(method) + " " + method.getName() + "\"";
            String opening = TREE + "Visit" + VISIT + " =" + TREE + "enter(rewind$call, " + key
                + scope.allVariables() + "); try {";
            String closing = "} catch (Throwable rewind$thrown) { rewind$call.threw();"
                + " throw rewind$thrown; } finally {" + VISIT + ".leave(); }";
            edits.wrap(source.start(method.getBody()) + 1, source.end(method.getBody()) - 1,
                opening, closing);
        }
        return super.visitMethod(method, unused);
    }

    @Override
    public Void visitReturn(ReturnTree statement, Void unused) {
        TreePath path = getCurrentPath();
        if (isInTree(new Scope(source, path).owner()) && Statements.canBePreceded(path)) {
            String note = VISIT + ".returnsAt(" + source.line(statement) + ")";
            Statements.precede(source, edits, path, note);
        }
        return super.visitReturn(statement, unused);
    }

    /** A constructor is left out. */
    private static boolean isInTree(Tree tree) {
        return Functions.hasBody(tree) && ((MethodTree) tree).getReturnType() != null;
    }

    /** No variable that we follow changes when a call sets one of its own. */
    private boolean mayChange(Tree tree) {
        if (tree instanceof MethodInvocationTree) {
            Tree called = ((MethodInvocationTree) tree).getMethodSelect();
            return Functions.nameOf(called).matches(changers);
        }
        Tree target = Writes.assigned(tree);
        if (target == null || target instanceof ArrayAccessTree) {
            return target != null;
        }
        return source.element(target) != null
            && source.element(target).getKind() == ElementKind.FIELD;
    }

    private void lookAfter(Tree change) {
        Tree parent = getCurrentPath().getLeaf();
        long line = source.line(change);
        if (parent instanceof ExpressionStatementTree) {
            if (Statements.canBePreceded(getCurrentPath())) {
                wrap(parent, "{", TREE + "changed(null, " + line + "); }");
            }
        } else if (!(parent instanceof LambdaExpressionTree)) {
            String cast = Instrumenter.castTo(source.type(change));
            wrap(change, "(" + cast + TREE + "changed(", ", " + line + "))");
        }
    }

    private void wrap(Tree tree, String opening, String closing) {
        edits.wrap(source.start(tree), source.end(tree), opening, closing);
    }
}
