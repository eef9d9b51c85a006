package rewind;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** The methods that could be called from outside, and their classes. */
final class Functions {
    private final Source source;
    private final List<Object> found = new ArrayList<>();
    private final List<String> classNames = new ArrayList<>();

    Functions(Source source) {
        this.source = source;
        for (Tree type : source.unit().getTypeDecls()) {
            if (type instanceof ClassTree) {
                addClass((ClassTree) type);
            }
        }
    }

    String toJson() {
        return Json.of(List.of("functions", found));
    }

    /** The names to load them by. */
    List<String> classNames() {
        return classNames;
    }

    private void addClass(ClassTree tree) {
        TypeElement type = (TypeElement) source.element(tree);
        if (type.getNestingKind().isNested() && !type.getModifiers().contains(Modifier.STATIC)) {
            return;
        }
        // If several classes have a main, the public one's is meant.
        boolean isFirst =
            !type.getNestingKind().isNested() && type.getModifiers().contains(Modifier.PUBLIC);
        classNames.add(isFirst ? 0 : classNames.size(), source.binaryName(type));
        for (Tree member : tree.getMembers()) {
            if (member instanceof ClassTree) {
                addClass((ClassTree) member);
            } else if (isMethod(member)) {
                MethodTree method = (MethodTree) member;
                String name = type.getSimpleName() + "." + method.getName();
                found.add(List.of(name, method.getParameters().size(), mentions(method)));
            }
        }
    }

    /** Whether it is a method with a body, and no constructor. */
    static boolean isMethod(Tree tree) {
        return tree instanceof MethodTree
            && ((MethodTree) tree).getBody() != null
            && ((MethodTree) tree).getReturnType() != null;
    }

    /** The names in its body. */
    static Set<String> mentions(MethodTree method) {
        Set<String> names = new TreeSet<>();
        new TreeScanner<Void, Void>() {
            @Override
            public Void scan(Tree tree, Void unused) {
                names.add(nameOf(tree));
                return super.scan(tree, unused);
            }
        }.scan(method.getBody(), null);
        names.remove("");
        return names;
    }

    /** The last name in {@code solve}, {@code this.solve} or {@code this::solve}, or else "". */
    static String nameOf(Tree tree) {
        if (tree instanceof IdentifierTree) {
            return ((IdentifierTree) tree).getName().toString();
        }
        if (tree instanceof MemberSelectTree) {
            return ((MemberSelectTree) tree).getIdentifier().toString();
        }
        if (tree instanceof MemberReferenceTree) {
            return ((MemberReferenceTree) tree).getName().toString();
        }
        return "";
    }
}
