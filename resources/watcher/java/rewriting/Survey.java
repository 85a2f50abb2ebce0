package gridstep.rewriting;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import gridstep.running.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.regex.Pattern;
import javax.lang.model.element.TypeElement;

/** Finds out how a program expects to be run. */
final class Survey {
    private static final String WRITER = "(Writer|OutputStream|PrintStream)\\((new File\\()?";

    private final Unit unit;
    private final List<String> classes = new ArrayList<>();
    private String mainClass = "";
    private MethodTree main;

    private Survey(Unit unit) {
        this.unit = unit;
        lookAt(unit.tree.getTypeDecls());
    }

    /** The first file is the program itself. */
    static Properties planFor(List<Unit> units) {
        Survey survey = new Survey(units.get(0));
        Properties plan = new Properties();
        plan.setProperty(Plan.MAIN, survey.mainClass);
        plan.setProperty(Plan.CLASSES, String.join(" ", survey.classes));
        plan.setProperty(Plan.ARGUMENTS, survey.wantedArguments());
        for (Unit unit : units) {
            plan.setProperty(Plan.FIRST_LINE + unit.source.fileName(),
                    String.valueOf(unit.source.firstLine));
        }
        return plan;
    }

    private void lookAt(List<? extends Tree> members) {
        for (Tree member : members) {
            if (member instanceof ClassTree type) {
                lookAt(type);
                lookAt(type.getMembers());
            }
        }
    }

    private void lookAt(ClassTree type) {
        String name = unit.elements.getBinaryName((TypeElement) unit.elementOf(type)).toString();
        String simpleName = type.getSimpleName().toString();
        classes.add(simpleName.equals("Solution") ? 0 : classes.size(), name);
        boolean isPreferred = simpleName.equals("Main") || simpleName.equals(unit.source.stem());
        for (Tree member : type.getMembers()) {
            if (member instanceof MethodTree method && isMain(method)
                    && (main == null || isPreferred)) {
                main = method;
                mainClass = name;
            }
        }
    }

    private boolean isMain(MethodTree method) {
        return unit.elementOf(method).toString().matches(
                "main\\((java.lang.String(\\[]|\\.\\.\\.))?\\)");
    }

    private String wantedArguments() {
        if (main == null || main.getParameters().isEmpty()) {
            return "";
        }
        String array = "\\b" + Pattern.quote(main.getParameters().get(0).getName().toString());
        if (mainHas("(parse\\w+|valueOf)\\(" + array + "\\[0]")) {
            return Plan.WORDS;
        }
        List<String> kinds = new ArrayList<>();
        for (int at = 0; at <= 9 && mainHas(array + "\\[[" + at + "-9]]"); at++) {
            boolean isWritten = mainHas(WRITER + array + "\\[" + at + "]");
            kinds.add(isWritten ? Plan.OUTPUT : Plan.INPUT);
        }
        return String.join(" ", kinds);
    }

    private boolean mainHas(String pattern) {
        return Pattern.compile(pattern).matcher(String.valueOf(main.getBody())).find();
    }
}
