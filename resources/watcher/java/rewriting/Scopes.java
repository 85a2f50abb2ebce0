package gridstep.rewriting;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import gridstep.rewriting.Function.Variable;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Finds the functions that are stepped, and gives each of their variables a slot. */
final class Scopes extends TreePathScanner<Void, Void> {
    private static final Set<Tree.Kind> ENDING_SCOPES = EnumSet.of(Tree.Kind.BLOCK, Tree.Kind.FOR_LOOP,
            Tree.Kind.ENHANCED_FOR_LOOP, Tree.Kind.CATCH, Tree.Kind.SWITCH);
    private static final Set<ElementKind> LOCALS =
            EnumSet.of(ElementKind.LOCAL_VARIABLE, ElementKind.EXCEPTION_PARAMETER);

    final List<Function> functions = new ArrayList<>();
    final Comparisons comparisons = new Comparisons();

    private final Map<Tree, Function> byTree = new HashMap<>();
    private final Map<Element, Variable> variables = new HashMap<>();
    private final Map<Tree, Integer> inScopeAt = new HashMap<>();

    private Unit unit;
    private Function module;
    /** Null where statements are no steps. */
    private Function function;
    private int inScope;

    Scopes(List<Unit> units) {
        for (Unit each : units) {
            comparisons.scan(each.tree, each);
        }
        for (Unit each : units) {
            unit = each;
            module = new Function(functions.size(), each.source.stem(), each.source.firstLine, true);
            functions.add(module);
            scan(new TreePath(each.tree), null);
        }
        int slots = 0;
        for (Function each : functions) {
            each.firstSlot = slots;
            slots += each.variables.size();
        }
    }

    /** Each of these is null for what is not stepped. */
    Function functionOf(Tree node) {
        return byTree.get(node);
    }

    Variable variableOf(Element element) {
        return variables.get(element);
    }

    /** How many of its function's variables are in scope as a statement begins. */
    Integer inScopeAt(Tree statement) {
        return inScopeAt.get(statement);
    }

    @Override
    public Void scan(Tree node, Void nothing) {
        int before = inScope;
        if (node instanceof StatementTree && function != null) {
            inScopeAt.put(node, inScope);
        }
        super.scan(node, nothing);
        if (node != null && ENDING_SCOPES.contains(node.getKind())) {
            inScope = before;
        }
        return null;
    }

    @Override
    public Void visitClass(ClassTree type, Void nothing) {
        Function outer = function;
        function = null;
        super.visitClass(type, nothing);
        function = outer;
        return null;
    }

    @Override
    public Void visitMethod(MethodTree method, Void nothing) {
        if (method.getBody() == null || !unit.isWritten(method.getBody())) {
            return null;
        }
        Element element = unit.elementOf(method);
        boolean isConstructor = element.getKind() == ElementKind.CONSTRUCTOR;
        String name = (isConstructor ? element.getEnclosingElement() : element).getSimpleName().toString();
        boolean isRecords = element.getEnclosingElement().getKind() == ElementKind.RECORD;
        boolean hasSelf = !Unit.isStatic(element) && !(isConstructor && isRecords)
                && hasFields(element.getEnclosingElement());
        open(method, name, method.getParameters(), hasSelf, method.getBody());
        return null;
    }

    @Override
    public Void visitLambdaExpression(LambdaExpressionTree lambda, Void nothing) {
        if (lambda.getBody() instanceof BlockTree body) {
            Tree parent = getCurrentPath().getParentPath().getLeaf();
            String name = parent instanceof VariableTree named ? named.getName().toString() : "lambda";
            open(lambda, name, lambda.getParameters(), false, body);
        } else {
            scanUnstepped(List.of(lambda.getBody()));
        }
        return null;
    }

    @Override
    public Void visitBlock(BlockTree block, Void nothing) {
        if (getCurrentPath().getParentPath().getLeaf() instanceof ClassTree) {
            open(block, block.isStatic() ? "static" : "initializer", List.of(), false, block);
            return null;
        }
        return super.visitBlock(block, nothing);
    }

    /** It is part of the statement that it stands in. */
    @Override
    public Void visitSwitchExpression(SwitchExpressionTree choice, Void nothing) {
        scan(choice.getExpression(), nothing);
        scanUnstepped(choice.getCases());
        return null;
    }

    @Override
    public Void visitVariable(VariableTree declaration, Void nothing) {
        Element element = unit.elementOf(declaration);
        super.visitVariable(declaration, nothing);
        if (element.getKind() == ElementKind.FIELD && Unit.isStatic(element)) {
            variables.put(element, module.add(declaration.getName().toString(), 0));
        } else if (function != null && LOCALS.contains(element.getKind())) {
            declare(declaration);
        }
        return null;
    }

    @Override
    public Void visitIdentifier(IdentifierTree name, Void nothing) {
        Variable variable = variables.get(unit.elementOf(name));
        if (variable != null && function != null && variable.function != function
                && !variable.function.isModule) {
            function.captured.add(variable);
        }
        return null;
    }

    private void open(Tree node, String name, List<? extends VariableTree> parameters, boolean hasSelf,
            BlockTree body) {
        if (comparisons.includes(node, unit)) {
            scanUnstepped(List.of(body));
            return;
        }
        Function outer = function;
        int outerInScope = inScope;
        function = new Function(functions.size(), name, lineOfHeading(node), false);
        functions.add(function);
        byTree.put(node, function);
        inScope = 0;
        for (VariableTree parameter : parameters) {
            declare(parameter);
        }
        function.parameters = inScope;
        function.self = hasSelf ? function.add("this", inScope++) : null;
        scan(body.getStatements(), null);
        function = outer;
        inScope = outerInScope;
    }

    private void scanUnstepped(List<? extends Tree> nodes) {
        Function outer = function;
        function = null;
        scan(nodes, null);
        function = outer;
    }

    /** Since Java 22 a variable may have no name. */
    private void declare(VariableTree declaration) {
        String name = declaration.getName().toString();
        if (!name.isEmpty()) {
            variables.put(unit.elementOf(declaration), function.add(name, inScope++));
        }
    }

    /** Annotations may stand on the lines above. */
    private int lineOfHeading(Tree node) {
        Tree type = node instanceof MethodTree method ? method.getReturnType() : null;
        return unit.lineOf(type == null ? node : type);
    }

    private boolean hasFields(Element type) {
        if (!(type instanceof TypeElement declared) || unit.isLibrarys(type)) {
            return false;
        }
        for (Element field : ElementFilter.fieldsIn(type.getEnclosedElements())) {
            if (!Unit.isStatic(field)) {
                return true;
            }
        }
        return hasFields(unit.types.asElement(declared.getSuperclass()));
    }
}
