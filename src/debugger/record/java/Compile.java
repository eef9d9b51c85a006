package rewind;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** Compiles a request's files, rewritten, into a folder that {@link Program} can load. */
final class Compile {
    private Compile() { }

    /** If it cannot, it ends the run and says why. */
    static boolean compile(Request request, File folder) throws IOException {
        Compilation completed = completed(request, folder);
        return completed != null && rewrite(completed, request, folder);
    }

    /** With LeetCode's imports and the user's call. It is null if the run has been ended. */
    static Compilation completed(Request request, File folder) throws IOException {
        List<Compilation.TextFile> texts = new ArrayList<>();
        List<String> sources = request.all("source");
        for (int index = 0; index < sources.size(); index++) {
            if (!sources.get(index).isEmpty()) {
                texts.add(new Compilation.TextFile(index, sources.get(index) + "\n"));
            }
        }
        Files.createDirectories(folder.toPath());
        Compilation checked =
            Completion.of(new Compilation(texts, folder), request.all("signature"));
        // Only the files that we are given are rewritten, so no other may run.
        if (Disk.hasNoted()) {
            String why = "One of its classes is in a hidden file, or past the limit on files.";
            new Ending("ours", List.of(), why).send();
            return null;
        }
        if (checked.firstError() != null) {
            refusal(checked).send();
            return null;
        }
        if (request.one("code") == null) {
            return checked;
        }
        UserCall call = new UserCall(checked, request.one("code"));
        Compilation called = call.added();
        if (called == null) {
            call.refusal().send();
            return null;
        }
        called.analyze();
        return called;
    }

    /** What it does that we cannot contain is added to the refusals. */
    static String rewritten(Source source, Writes writes, Request request, List<Ending> refusals) {
        Edits edits = new Edits();
        if (request.isTraced()) {
            Lines.addHooks(source, edits);
        }
        if (request.isEdited()) {
            Steps.addHooks(source, edits);
        }
        if (request.isWatched()) {
            Instrumenter.addHooks(source, writes, edits);
        }
        if (request.wantsTree()) {
            TreeHooks.addHooks(source, edits, request.one("changers"));
        }
        StandIns.addHooks(source, edits);
        refusals.addAll(Containment.addHooks(source, edits));
        return edits.applyTo(source.text());
    }

    private static boolean rewrite(Compilation checked, Request request, File folder)
        throws IOException {
        List<String> index = new Functions(checked.sources()).toLines();
        if (request.isTraced()) {
            index.set(0, index.get(0) + "," + Json.of(List.of("outline", Outline.of(checked))));
        }
        Writes writes = new Writes(checked, request);
        List<Ending> refusals = new ArrayList<>();
        Compilation rewritten =
            checked.with(source -> rewritten(source, writes, request, refusals));
        if (!refusals.isEmpty()) {
            refusals.get(0).send();
            return false;
        }
        if (!rewritten.generate()) {
            new Ending("ours", List.of(), "Its code could not be prepared to run here.").send();
            return false;
        }
        Files.write(new File(folder, Program.INDEX).toPath(), index);
        return true;
    }

    private static Ending refusal(Compilation failed) {
        Diagnostic<? extends JavaFileObject> error = failed.firstError();
        String file = error.getSource() == null ? "" : error.getSource().getName().substring(1);
        // The compiler also takes the typo in Sytem.out for a package that does not exist.
        boolean isMissing = error.getCode().equals("compiler.err.doesnt.exist")
            && failed.sources().stream().anyMatch(source ->
                file.equals(Source.nameOf(source.index())) && source.imports(error.getPosition()));
        List<Long> lines = List.of(Source.lineOf(file, error.getLineNumber()));
        return new Ending(isMissing ? "missing" : "syntax", lines, Compilation.messageOf(error));
    }
}
