package gridstep.rewriting;

import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import gridstep.running.Json;
import gridstep.running.Plan;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/**
 * Compiles a program for {@link gridstep.running.Launcher}.
 *
 * <p>Its arguments are the mode, the folder for the classes, and for each file its path and the
 * number of its first line. The mode is "plain", "watched", or "slow", which compares everything at
 * each step. An error goes to standard error as {@code path:line:column: error: message}.
 */
public final class Compile {
    private static final String JUDGES_IMPORTS = "import java.util.*; import java.util.function.*; "
            + "import java.util.stream.*; import java.math.*; import gridstep.judge.*; ";
    private static final Pattern MAIN = Pattern.compile("\\bvoid\\s+main\\s*\\(");
    private static final Pattern SOLUTION = Pattern.compile("\\bclass\\s+Solution\\b");

    private final String mode;
    private final Path classes;

    private Compile(String mode, Path classes) {
        this.mode = mode;
        this.classes = classes;
    }

    public static void main(String[] arguments) throws IOException {
        List<Source> sources = new ArrayList<>();
        for (int at = 2; at + 1 < arguments.length; at += 2) {
            Path path = Path.of(arguments[at]);
            String text = new String(Files.readAllBytes(path), StandardCharsets.UTF_8);
            sources.add(new Source(path.toUri(), text, Integer.parseInt(arguments[at + 1])));
        }
        Path classes = Files.createDirectories(Path.of(arguments[1]));
        System.exit(new Compile(arguments[0], classes).compile(sources) ? 0 : 1);
    }

    private boolean compile(List<Source> given) throws IOException {
        List<Source> sources = withJudgesImports(given);
        Compilation original = new Compilation(sources, classes);
        if (!original.analyse()) {
            report(original.firstError());
            return false;
        }
        Properties plan = Survey.planFor(original.units);
        plan.setProperty(Plan.COMPARES_ALL, mode.equals("slow") ? "yes" : "");
        String refusal = mode.equals("plain") ? "" : compileWatched(original.units);
        if (refusal != null) {
            plan.setProperty(Plan.UNWATCHED, refusal);
            if (!compilePlain(refusal.isEmpty() ? original : analysed(sources))) {
                return false;
            }
        }
        try (OutputStream file = Files.newOutputStream(classes.resolve(Plan.FILE))) {
            plan.store(file, null);
        }
        return true;
    }

    private Compilation analysed(List<Source> sources) throws IOException {
        Compilation compilation = new Compilation(sources, classes);
        compilation.analyse();
        return compilation;
    }

    /** Returns why it cannot be done, or null. */
    private String compileWatched(List<Unit> units) throws IOException {
        try {
            Scopes scopes = new Scopes(units);
            List<Source> rewritten = new ArrayList<>();
            for (Unit unit : units) {
                rewritten.add(rewrite(unit, scopes));
            }
            Compilation watched = new Compilation(rewritten, classes);
            if (!watched.generate()) {
                return messageOf(watched.firstError());
            }
            Files.writeString(classes.resolve(Plan.OUTLINE_FILE), outlineOf(units, scopes));
            return null;
        } catch (RuntimeException | StackOverflowError unforeseen) {
            return unforeseen.toString();
        }
    }

    /** What comes first here goes on the outside. */
    private Source rewrite(Unit unit, Scopes scopes) {
        TreePath whole = new TreePath(unit.tree);
        new Bodies(unit, scopes).scan(unit.tree, null);
        new Statements(unit, scopes).scan(whole, null);
        if (mode.equals("slow")) {
            new AllLocals(unit, scopes).scan(unit.tree, null);
        }
        new Surroundings(unit).scan(unit.tree, null);
        new Effects(unit, scopes).scan(whole, null);
        SortedQueues.markIn(unit);
        return unit.rewritten();
    }

    private static String outlineOf(List<Unit> units, Scopes scopes) {
        List<Object> functions = new ArrayList<>();
        for (Function function : scopes.functions) {
            functions.add(function.outline());
        }
        return Json.of(Map.of("functions", functions, "tree", FlowTree.of(units, scopes)));
    }

    private boolean compilePlain(Compilation original) throws IOException {
        List<Source> rewritten = new ArrayList<>();
        boolean isChanged = false;
        for (Unit unit : original.units) {
            new Surroundings(unit).scan(unit.tree, null);
            isChanged = isChanged || !unit.edits.isEmpty();
            rewritten.add(unit.rewritten());
        }
        Compilation last = isChanged ? new Compilation(rewritten, classes) : original;
        if (!last.generate()) {
            report(last.firstError());
        }
        return last.firstError() == null;
    }

    /** They go at the end of the heading, on its line. */
    private List<Source> withJudgesImports(List<Source> given) throws IOException {
        Source program = given.get(0);
        if (MAIN.matcher(program.text).find() && !SOLUTION.matcher(program.text).find()) {
            return given;
        }
        Compilation parsed = new Compilation(List.of(program), classes);
        if (parsed.firstError() != null) {
            return given;
        }
        Unit unit = parsed.units.get(0);
        Tree heading = unit.tree.getPackage();
        int at = heading == null ? 0 : unit.end(heading);
        unit.edits.wrap(at, at, JUDGES_IMPORTS, "");
        List<Source> sources = new ArrayList<>(given);
        sources.set(0, unit.rewritten());
        return sources;
    }

    private static void report(Diagnostic<? extends JavaFileObject> error) {
        String place = "";
        if (error.getSource() instanceof Source source && error.getPosition() >= 0) {
            String before =
                    source.text.substring(0, (int) error.getPosition()).replace(JUDGES_IMPORTS, "");
            int column = before.length() - before.lastIndexOf('\n');
            place = Path.of(source.toUri()) + ":" + error.getLineNumber() + ":" + column + ": ";
        }
        System.err.println(place + "error: " + messageOf(error));
    }

    /** Its first line, and from the next ones the name or the types that it is about. */
    private static String messageOf(Diagnostic<?> error) {
        String message = error.getMessage(Locale.ROOT)
                .replaceFirst("\\R\\s*symbol:\\s*", ": ")
                .replaceFirst(";?\\R\\s*required: (.*)\\R\\s*found: *", "; required: $1; found: ");
        return message.lines().findFirst().orElse("").replaceAll(
                "\\bjava\\.(lang|util)\\.(?=[A-Z])", "");
    }
}
