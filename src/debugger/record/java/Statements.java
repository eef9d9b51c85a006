package rewind;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;

/** The places where a call of ours can stand: before a statement, or before a loop's test. */
final class Statements {
    private Statements() { }

    static boolean canBePreceded(TreePath path) {
        if (!(path.getLeaf() instanceof StatementTree) || path.getParentPath() == null) {
            return false;
        }
        Tree parent = path.getParentPath().getLeaf();
        return parent instanceof ForLoopTree
            ? path.getLeaf() == ((ForLoopTree) parent).getStatement()
            : parent.getKind().name().matches("BLOCK|IF|CASE|.*_LOOP")
                && (path.getLeaf().getKind() != Tree.Kind.VARIABLE || !isLoop(parent));
    }

    static boolean isLoop(Tree tree) {
        return tree.getKind().name().endsWith("_LOOP");
    }

    static boolean isLoopTest(TreePath path) {
        Tree parent = path.getParentPath() == null ? null : path.getParentPath().getLeaf();
        return parent instanceof ForLoopTree
            ? path.getLeaf() == ((ForLoopTree) parent).getCondition()
            : parent != null && parent.getKind().name().endsWith("WHILE_LOOP")
                && !(path.getLeaf() instanceof StatementTree);
    }

    /** The call must give true. Nothing may stand before a constructor's call of super or this. */
    static void precede(Source source, Edits edits, TreePath path, String call) {
        Tree tree = path.getLeaf();
        int start = source.start(tree);
        int end = source.end(tree);
        if (tree.toString().matches("(?s)(super|this)\\(.*")) {
            return;
        }
        if (isLoopTest(path)) {
            edits.wrap(start, end, "(" + call + " && (", "))");
        } else if (path.getParentPath().getLeaf() instanceof BlockTree
            || tree.getKind() == Tree.Kind.VARIABLE) {
            edits.wrap(start, end, call + "; ", "");
        } else {
            edits.wrap(start, end, "{" + call + "; ", "}");
        }
    }
}
