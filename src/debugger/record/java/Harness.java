package rewind;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * Serves the requests of recorder.ts, one on each line of standard input. The compiler stays warm
 * between them, and each run gets its classes loaded anew.
 */
public final class Harness {
    private Harness() { }

    public static void main(String[] args)
        throws IOException, ClassNotFoundException, InterruptedException {
        BufferedReader requests =
            new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        Disk.install(List.of(args));
        Runtime.getRuntime().addShutdownHook(new Thread(Run::atShutdown));
        // The threads of earlier runs stand still, and would keep the process alive.
        PrintStream errors = System.err;
        Thread.currentThread().setUncaughtExceptionHandler((thread, error) -> {
            error.printStackTrace(errors);
            Runtime.getRuntime().halt(1);
        });
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            boolean isFit = serve(new Request(line));
            if (isFit) {
                Items.add("ready");
            }
            Items.flush();
            if (!isFit) {
                break;
            }
        }
        Runtime.getRuntime().halt(0);
    }

    /** Says whether nothing of the program is still running. */
    private static boolean serve(Request request)
        throws IOException, ClassNotFoundException, InterruptedException {
        Disk.reset();
        File classes = new File(request.one("classes"));
        if (request.one("edited") != null) {
            new Batch(request, classes).compile();
            return true;
        }
        File folder = request.isEdited() ? new File(classes, request.one("package")) : classes;
        File index = new File(folder, Program.INDEX);
        if (!index.exists() && (request.isEdited() || !Compile.compile(request, classes))) {
            return true;
        }
        Program program = new Program(classes, index);
        Items.addJson(program.firstItems());
        Items.flush();
        return new Run(request, program).toEnd();
    }
}
