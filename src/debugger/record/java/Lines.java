package rewind;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.util.HashSet;
import java.util.Set;

/** Rewrites a program further, so that it tells {@link Tracer} of its lines and its reads. */
final class Lines extends TreePathScanner<Void, Void> {
    private static final String TRACER = " rewind.Tracer.";

    private final Source source;
    private final Edits edits;
    // In "int r = 0, c = 0;" two statements start at one place.
    private final Set<Integer> starts = new HashSet<>();

    private Lines(Source source, Edits edits) {
        this.source = source;
        this.edits = edits;
    }

    static void addHooks(Source source, Edits edits) {
        new Lines(source, edits).scan(new TreePath(source.unit()), null);
    }

    @Override
    public Void scan(Tree tree, Void unused) {
        if (!source.isWritten(tree) || UserCall.is(tree)
            || Statements.isInPrologue(source, getCurrentPath(), tree)) {
            return null;
        }
        TreePath path = new TreePath(getCurrentPath(), tree);
        Tree parent = getCurrentPath().getLeaf();
        boolean comesRound = parent instanceof EnhancedForLoopTree
            && tree == ((EnhancedForLoopTree) parent).getStatement();
        // The compiler must still see that "while (true)" never ends.
        boolean isTest = Statements.isLoopTest(path) && !tree.toString().matches("\\(?true\\)?");
        if (comesRound || isTest) {
            Statements.precede(source, edits, path, hook(parent, path));
        }
        boolean isTested = Statements.isLoop(tree) && !(tree instanceof EnhancedForLoopTree);
        boolean isStep = Outline.kindOf(tree) != null && !isTested;
        if (isStep && Statements.canBePreceded(path) && starts.add(source.start(tree))) {
            Statements.precede(source, edits, path, hook(tree, path));
        }
        return super.scan(tree, unused);
    }

    @Override
    public Void visitArrayAccess(ArrayAccessTree access, Void unused) {
        if (Writes.assigned(getCurrentPath().getParentPath().getLeaf()) != access) {
            wrap(access.getExpression(), TRACER + "from(", ")");
            wrap(access.getIndex(), TRACER + "at(", ")");
        }
        return super.visitArrayAccess(access, unused);
    }

    @Override
    public Void visitEnhancedForLoop(EnhancedForLoopTree loop, Void unused) {
        wrap(loop.getExpression(), TRACER + "whole(", ")");
        return super.visitEnhancedForLoop(loop, unused);
    }

    private String hook(Tree statement, TreePath place) {
        return TRACER + "line(" + source.line(statement)
            + new Scope(source, place).allVariables() + ")";
    }

    private void wrap(Tree tree, String opening, String closing) {
        edits.wrap(source.start(tree), source.end(tree), opening, closing);
    }
}
