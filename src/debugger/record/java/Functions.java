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
    private final List<Object> found = new ArrayList<>();
    private final List<String> classNames = new ArrayList<>();
    private boolean usesArguments;

    Functions(List<Source> sources) {
        for (Source source : sources) {
            for (Tree type : source.unit().getTypeDecls()) {
                if (type instanceof ClassTree) {
                    addClass(source, (ClassTree) type);
                }
            }
        }
    }

    /** As {@link Program} reads them. */
    List<String> toLines() {
        List<String> lines = new ArrayList<>(classNames);
        String arguments = usesArguments ? "," + Json.of(List.of("fact", "arguments")) : "";
        lines.add(0, Json.of(List.of("functions", found)) + arguments);
        return lines;
    }

    private void addClass(Source source, ClassTree tree) {
        TypeElement type = (TypeElement) source.element(tree);
        if (type.getNestingKind().isNested() && !type.getModifiers().contains(Modifier.STATIC)) {
            return;
        }
        // If several classes have a main, the public one's is meant.
        boolean isFirst =
            !type.getNestingKind().isNested() && type.getModifiers().contains(Modifier.PUBLIC);
        String line = source.index() + " " + source.binaryName(type);
        classNames.add(isFirst ? 0 : classNames.size(), line);
        for (Tree member : tree.getMembers()) {
            if (member instanceof ClassTree) {
                addClass(source, (ClassTree) member);
            } else if (hasBody(member) && source.end(member) >= 0 && !UserCall.is(member)) {
                MethodTree method = (MethodTree) member;
                List<String> parameters = new ArrayList<>();
                method.getParameters().forEach(each -> parameters.add(each.getName().toString()));
                boolean isConstructor = method.getReturnType() == null;
                String name = isConstructor ? "constructor" : method.getName().toString();
                boolean isUnnamed = source.isCompact() && !type.getNestingKind().isNested();
                String path = isUnnamed ? name : type.getSimpleName() + "." + name;
                found.add(List.of(path, source.index(), parameters, mentions(method)));
                usesArguments |= name.equals("main")
                    && parameters.stream().anyMatch(mentions(method)::contains);
            }
        }
    }

    /** Whether it is a method or a constructor, and has a body. */
    static boolean hasBody(Tree tree) {
        return tree instanceof MethodTree && ((MethodTree) tree).getBody() != null;
    }

    /** A constructor goes by its class's name. */
    static String nameOf(Source source, MethodTree method) {
        return method.getReturnType() == null
            ? source.element(method).getEnclosingElement().getSimpleName().toString()
            : method.getName().toString();
    }

    /** The names in its body. */
    static Set<String> mentions(MethodTree method) {
        return namesIn(method.getBody());
    }

    static Set<String> namesIn(Tree root) {
        Set<String> names = new TreeSet<>();
        new TreeScanner<Void, Void>() {
            @Override
            public Void scan(Tree tree, Void unused) {
                names.add(nameOf(tree));
                return super.scan(tree, unused);
            }
        }.scan(root, null);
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
