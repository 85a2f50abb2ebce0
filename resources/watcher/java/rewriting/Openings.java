package gridstep.rewriting;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.util.TreeScanner;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;

/** Finds where a program opens a file to read it, so that its input can stand in for that file. */
final class Openings extends TreeScanner<Void, Void> {
    private static final Set<String> READERS = Library.words(
            "java.io.FileReader java.io.FileInputStream java.io.RandomAccessFile java.util.Scanner");
    private static final Set<String> READING = Library.words(
            "readAllLines readAllBytes readString lines newBufferedReader newInputStream");
    private static final Set<String> NAMES = Library.words("java.lang.String java.io.File java.nio.file.Path");

    private final Unit unit;

    Openings(Unit unit) {
        this.unit = unit;
    }

    @Override
    public Void visitNewClass(NewClassTree creation, Void nothing) {
        Element constructor = unit.elementOf(creation);
        boolean scansText = constructor.toString().startsWith("Scanner(java.lang.String");
        if (READERS.contains(constructor.getEnclosingElement().toString()) && !scansText) {
            redirect((ExecutableElement) constructor, creation.getArguments());
        }
        return super.visitNewClass(creation, nothing);
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void nothing) {
        ExecutableElement method = Expressions.methodOf(call, unit);
        if (READING.contains(method.getSimpleName().toString())
                && method.getEnclosingElement().toString().equals("java.nio.file.Files")) {
            redirect(method, call.getArguments());
        }
        return super.visitMethodInvocation(call, nothing);
    }

    private void redirect(ExecutableElement opener, List<? extends ExpressionTree> arguments) {
        if (NAMES.contains(opener.getParameters().get(0).asType().toString())) {
            unit.wrap(arguments.get(0), "gridstep.running.DataFiles.named(", ")");
        }
    }
}
