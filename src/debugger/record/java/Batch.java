package rewind;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/**
 * Compiles many edited versions of a program at once, which is far quicker than one by one. Each
 * goes into a package of its own. One that does not compile is left with no index.
 */
final class Batch {
    private static final String PACKAGE = "(?m)^\\s*package\\s+[\\w.]+\\s*;";
    // What Completion and UserCall make of the unedited program, by its files and its call.
    private static final Map<Object, Map<Integer, String>> COMPLETED = new HashMap<>();

    private final Request request;
    private final File folder;

    Batch(Request request, File folder) {
        this.request = request;
        this.folder = folder;
    }

    void compile() throws IOException {
        Compilation checked = withoutErrors(files(), Compilation::analyze);
        if (checked == null) {
            return;
        }
        Writes writes = new Writes(checked, request);
        List<Compilation.TextFile> files = new ArrayList<>();
        Set<String> refused = new HashSet<>();
        for (Source source : checked.sources()) {
            List<Ending> refusals = new ArrayList<>();
            String text = Compile.rewritten(source, writes, request, refusals);
            files.add(new Compilation.TextFile(source.index(), text));
            if (!refusals.isEmpty()) {
                refused.add(packageOf(text));
            }
        }
        files.removeIf(file -> refused.contains(packageOf(file.getCharContent(true))));
        if (withoutErrors(files, Compilation::generate) != null) {
            writeIndexes(checked);
        }
    }

    private void writeIndexes(Compilation checked) throws IOException {
        Map<String, List<Source>> versions =
            checked.sources().stream().collect(Collectors.groupingBy(s -> packageOf(s.text())));
        for (Map.Entry<String, List<Source>> version : versions.entrySet()) {
            File own = new File(folder, version.getKey());
            if (own.exists()) {
                List<String> index = new Functions(version.getValue()).toLines();
                Files.write(new File(own, Program.INDEX).toPath(), index);
            }
        }
    }

    private List<Compilation.TextFile> files() throws IOException {
        List<String> unedited = request.all("source");
        List<String> packages = request.all("package");
        List<Compilation.TextFile> files = new ArrayList<>();
        for (Map.Entry<Integer, String> file : completed().entrySet()) {
            int index = file.getKey();
            for (int at = 0; at < packages.size(); at++) {
                String edited = request.all("edited").get(at * unedited.size() + index);
                String text = withEdit(file.getValue(), unedited.get(index), edited);
                String head = "package " + packages.get(at) + ";";
                files.add(new Compilation.TextFile(index, head + text.replaceFirst(PACKAGE, "")));
            }
        }
        return files;
    }

    private Map<Integer, String> completed() throws IOException {
        Object key = List.of(request.all("source"), request.all("code"));
        if (!COMPLETED.containsKey(key)) {
            Compilation compilation = Compile.completed(request, folder);
            Map<Integer, String> texts = new HashMap<>();
            for (Source source : compilation == null ? List.<Source>of() : compilation.sources()) {
                // A compact file may not be in a package.
                texts.put(source.index(),
                    source.isCompact() ? Completion.withClass(source) : source.text());
            }
            COMPLETED.put(key, texts);
        }
        return COMPLETED.get(key);
    }

    /** A completed text keeps its lines' numbers, so the edited lines can take their places. */
    private static String withEdit(String completed, String unedited, String edited) {
        List<String> old = Arrays.asList(unedited.split("\n", -1));
        List<String> now = Arrays.asList(edited.split("\n", -1));
        int most = Math.min(old.size(), now.size());
        int head = 0;
        while (head < most && old.get(head).equals(now.get(head))) {
            head++;
        }
        int tail = 0;
        while (head + tail < most
            && old.get(old.size() - tail - 1).equals(now.get(now.size() - tail - 1))) {
            tail++;
        }
        List<String> lines = new ArrayList<>(Arrays.asList(completed.split("\n", -1)));
        lines.subList(head, old.size() - tail).clear();
        lines.addAll(head, now.subList(head, now.size() - tail));
        return String.join("\n", lines);
    }

    private interface Stage {
        boolean succeedsOn(Compilation compilation) throws IOException;
    }

    /** Leaves out each version that has an error, until none has. It is null if none is left. */
    private Compilation withoutErrors(List<Compilation.TextFile> files, Stage stage)
        throws IOException {
        while (!files.isEmpty()) {
            Compilation compilation = new Compilation(files, folder);
            if (compilation.firstError() == null && stage.succeedsOn(compilation)) {
                return compilation;
            }
            Set<String> failed = new HashSet<>();
            for (Diagnostic<? extends JavaFileObject> error : compilation.errors()) {
                failed.add(error.getSource() == null ? ""
                    : packageOf(error.getSource().getCharContent(true)));
            }
            if (!files.removeIf(file -> failed.contains(packageOf(file.getCharContent(true))))) {
                return null;
            }
        }
        return null;
    }

    private static String packageOf(CharSequence text) {
        return text.toString().split("[ ;]", 3)[1];
    }
}
