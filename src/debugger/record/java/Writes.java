package rewind;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.type.TypeKind;

/** Finds the expressions that write into an array or a list, and the methods that reach one. */
final class Writes extends TreePathScanner<Void, Void> {
    private final Map<Tree, Tree> targets = new HashMap<>();
    private final Map<Tree, Tree> grids = new HashMap<>();
    private final Map<MethodTree, String> methods = new HashMap<>();
    private final Set<String> writers = new HashSet<>();
    private int sites;
    private Source source;

    /** If it is not watched, it finds none. For lines or a tree of calls, every method counts. */
    Writes(Compilation compilation, Request request) {
        for (Source each : request.isWatched() ? compilation.sources() : List.<Source>of()) {
            source = each;
            scan(new TreePath(source.unit()), null);
        }
        if (request.isTraced() || request.wantsTree()) {
            writers.addAll(methods.values());
        }
        if (request.wantsTree()) {
            targets.clear();
        }
        int known = 0;
        while (known < writers.size()) {
            known = writers.size();
            methods.forEach((method, name) -> {
                if (!Collections.disjoint(Functions.mentions(method), writers)) {
                    writers.add(name);
                }
            });
        }
    }

    /** A number for one more assignment. */
    int nextSite() {
        return sites++;
    }

    /** What it writes into: {@code grid[r]}, for {@code grid[r][c] = d}. Null if it is no write. */
    Tree targetOf(Tree expression) {
        return targets.get(expression);
    }

    /** {@code grid}, for {@code grid[r][c] = d}. Null if the target is no row of anything. */
    Tree gridOf(Tree write) {
        return grids.get(write);
    }

    /** Whether it is a method that writes, or calls one that does. No other call is traced. */
    boolean isWriter(Tree tree) {
        return writers.contains(methods.get(tree));
    }

    /** {@code grid}, for {@code grid[r]} or {@code grid.get(r)}. Otherwise null. */
    private Tree indexed(Tree tree) {
        return tree instanceof ArrayAccessTree
            ? ((ArrayAccessTree) tree).getExpression()
            : receiver(tree, "get");
    }

    @Override
    public Void scan(Tree tree, Void unused) {
        if (Functions.hasBody(tree) && source.end(tree) >= 0 && !UserCall.is(tree)) {
            methods.put((MethodTree) tree, Functions.nameOf(source, (MethodTree) tree));
        }
        Tree variable = assigned(tree);
        Tree target = variable instanceof ArrayAccessTree
            ? indexed(variable)
            : receiver(tree, "set");
        if (target != null && couldBeDigit(tree)) {
            targets.put(tree, target);
            grids.put(tree, indexed(target));
            for (Tree outer : getCurrentPath()) {
                if (methods.containsKey(outer)) {
                    writers.add(methods.get(outer));
                }
            }
        }
        return super.scan(tree, unused);
    }

    private boolean couldBeDigit(Tree write) {
        TypeKind kind = source.type(write).getKind();
        return kind != TypeKind.BOOLEAN && kind != TypeKind.VOID;
    }

    static Tree assigned(Tree tree) {
        if (tree instanceof AssignmentTree) {
            return ((AssignmentTree) tree).getVariable();
        }
        if (tree instanceof CompoundAssignmentTree) {
            return ((CompoundAssignmentTree) tree).getVariable();
        }
        boolean isStep = tree instanceof UnaryTree && tree.getKind().name().endsWith("CREMENT");
        return isStep ? ((UnaryTree) tree).getExpression() : null;
    }

    /** {@code list}, if the tree is the call {@code list.name(...)}. Otherwise null. */
    private Tree receiver(Tree tree, String name) {
        if (!(tree instanceof MethodInvocationTree)) {
            return null;
        }
        Tree method = ((MethodInvocationTree) tree).getMethodSelect();
        if (!(method instanceof MemberSelectTree) || !Functions.nameOf(method).equals(name)) {
            return null;
        }
        Tree owner = ((MemberSelectTree) method).getExpression();
        return source.isList(source.type(owner)) && !Functions.nameOf(owner).equals("super")
            ? owner
            : null;
    }
}
