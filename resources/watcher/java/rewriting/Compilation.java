package gridstep.rewriting;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/** One pass of the JDK's compiler over some texts. */
final class Compilation {
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    private static final JavaFileManager FILES = COMPILER.getStandardFileManager(null, null, null);

    final List<Unit> units = new ArrayList<>();

    private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    private final JavacTask task;

    /** Parses them. */
    Compilation(List<Source> sources, Path classes) throws IOException {
        List<String> options = List.of("-g", "-proc:none", "-nowarn", "-Xlint:none",
                "-XDstringConcat=inline", "-d", classes.toString());
        task = (JavacTask) COMPILER.getTask(Writer.nullWriter(), FILES, diagnostics, options, null, sources);
        for (CompilationUnitTree tree : task.parse()) {
            units.add(new Unit(task, tree, sources.get(units.size())));
        }
    }

    /** Gives each name its meaning and each expression its type. Returns whether all is well. */
    boolean analyse() throws IOException {
        if (firstError() == null) {
            task.analyze();
        }
        return firstError() == null;
    }

    /** Writes the classes. The trees are of no use afterwards. */
    boolean generate() throws IOException {
        if (firstError() == null) {
            task.generate();
        }
        return firstError() == null;
    }

    /** Null if there is none. */
    Diagnostic<? extends JavaFileObject> firstError() {
        for (Diagnostic<? extends JavaFileObject> diagnostic : diagnostics.getDiagnostics()) {
            if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
                return diagnostic;
            }
        }
        return null;
    }
}
