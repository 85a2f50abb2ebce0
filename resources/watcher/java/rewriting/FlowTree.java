package gridstep.rewriting;

import static gridstep.rewriting.Nodes.joined;
import static gridstep.rewriting.Nodes.node;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import gridstep.rewriting.Function.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Cuts a program down to how its values travel, from which Gridstep tells which are cells. */
final class FlowTree extends TreeScanner<List<Object>, Void> {
    private static final Map<Tree.Kind, String> OPERATORS = Map.ofEntries(
            Map.entry(Tree.Kind.PLUS, "+"), Map.entry(Tree.Kind.MINUS, "-"),
            Map.entry(Tree.Kind.MULTIPLY, "*"), Map.entry(Tree.Kind.DIVIDE, "/"),
            Map.entry(Tree.Kind.REMAINDER, "%"), Map.entry(Tree.Kind.EQUAL_TO, "=="),
            Map.entry(Tree.Kind.NOT_EQUAL_TO, "=="), Map.entry(Tree.Kind.LESS_THAN, "<"),
            Map.entry(Tree.Kind.LESS_THAN_EQUAL, "<="), Map.entry(Tree.Kind.GREATER_THAN, ">"),
            Map.entry(Tree.Kind.GREATER_THAN_EQUAL, ">="));

    private final Scopes scopes;
    /** Numbers for the variables that have no slot. */
    private final Map<Element, Integer> unslotted = new HashMap<>();
    private final List<Object> classes = node("block");
    private Unit unit;

    private FlowTree(Scopes scopes) {
        this.scopes = scopes;
    }

    static List<Object> of(List<Unit> units, Scopes scopes) {
        FlowTree flow = new FlowTree(scopes);
        List<Object> parts = new ArrayList<>();
        for (Unit unit : units) {
            flow.unit = unit;
            parts.addAll(flow.all(unit.tree.getTypeDecls()));
            if (unit.source.text.contains("java.awt.")) {
                flow.classes.add(node("class", "Point", node("field", "x"), node("field", "y")));
            }
        }
        return joined(flow.classes, parts);
    }

    /** Whatever has no method here becomes "other", with its parts inside. */
    @Override
    public List<Object> reduce(List<Object> later, List<Object> earlier) {
        return later == null && earlier == null ? null : Nodes.other(Arrays.asList(earlier, later));
    }

    @Override
    public List<Object> visitClass(ClassTree type, Void nothing) {
        List<Object> description = node("class", type.getSimpleName().toString());
        for (Element field : ElementFilter.fieldsIn(unit.elementOf(type).getEnclosedElements())) {
            if (!Unit.isStatic(field)) {
                description.add(node("field", field.getSimpleName().toString()));
            }
        }
        classes.add(description);
        return block(type.getMembers());
    }

    @Override
    public List<Object> visitMethod(MethodTree method, Void nothing) {
        Function function = scopes.functionOf(method);
        Element element = unit.elementOf(method);
        if (element.getKind() == ElementKind.CONSTRUCTOR
                && element.getEnclosingElement().getKind() == ElementKind.RECORD) {
            return null; // Its parameters are its fields.
        }
        return function == null ? null : function(function.name, method.getParameters(), of(method.getBody()));
    }

    @Override
    public List<Object> visitLambdaExpression(LambdaExpressionTree lambda, Void nothing) {
        List<Object> body = of(lambda.getBody());
        return function("", lambda.getParameters(), lambda.getBody() instanceof BlockTree ? body : node("return", body));
    }

    @Override
    public List<Object> visitBlock(BlockTree block, Void nothing) {
        return block(block.getStatements());
    }

    @Override
    public List<Object> visitVariable(VariableTree declaration, Void nothing) {
        ExpressionTree value = declaration.getInitializer();
        return value == null ? null : node("=", variable(unit.elementOf(declaration), null), of(value));
    }

    @Override
    public List<Object> visitExpressionStatement(ExpressionStatementTree statement, Void nothing) {
        return of(statement.getExpression());
    }

    @Override
    public List<Object> visitForLoop(ForLoopTree loop, Void nothing) {
        return node("loop", unit.lineOf(loop), unit.lineAt(unit.end(loop) - 1), oneOrBlock(loop.getInitializer()),
                of(loop.getCondition()), oneOrBlock(loop.getUpdate()), block(List.of(loop.getStatement())));
    }

    @Override
    public List<Object> visitEnhancedForLoop(EnhancedForLoopTree loop, Void nothing) {
        return node("for", unit.lineOf(loop), unit.lineAt(unit.end(loop) - 1),
                variable(unit.elementOf(loop.getVariable()), null), of(loop.getExpression()),
                block(List.of(loop.getStatement())));
    }

    @Override
    public List<Object> visitReturn(ReturnTree statement, Void nothing) {
        return node("return", of(statement.getExpression()));
    }

    @Override
    public List<Object> visitIdentifier(IdentifierTree name, Void nothing) {
        return unit.elementOf(name) instanceof VariableElement element ? variable(element, null) : null;
    }

    @Override
    public List<Object> visitMemberSelect(MemberSelectTree member, Void nothing) {
        if (!(unit.elementOf(member) instanceof VariableElement field)) {
            return null;
        }
        List<Object> owner = of(member.getExpression());
        boolean isLength = unit.typeOf(member.getExpression()).getKind() == TypeKind.ARRAY;
        return isLength ? node("size", owner) : variable(field, owner);
    }

    @Override
    public List<Object> visitLiteral(LiteralTree literal, Void nothing) {
        return literal.getValue() instanceof Integer number ? node("number", number) : node("other");
    }

    @Override
    public List<Object> visitParenthesized(ParenthesizedTree outer, Void nothing) {
        return of(outer.getExpression());
    }

    @Override
    public List<Object> visitTypeCast(TypeCastTree cast, Void nothing) {
        return of(cast.getExpression());
    }

    @Override
    public List<Object> visitArrayAccess(ArrayAccessTree access, Void nothing) {
        return node("index", of(access.getExpression()), of(access.getIndex()));
    }

    @Override
    public List<Object> visitNewArray(NewArrayTree array, Void nothing) {
        if (array.getInitializers() != null) {
            return joined(node("list"), all(array.getInitializers()));
        }
        return joined(node("array"), all(array.getDimensions()));
    }

    @Override
    public List<Object> visitAssignment(AssignmentTree assignment, Void nothing) {
        return node("=", of(assignment.getVariable()), of(assignment.getExpression()));
    }

    @Override
    public List<Object> visitCompoundAssignment(CompoundAssignmentTree assignment, Void nothing) {
        return node("+=", of(assignment.getVariable()), of(assignment.getExpression()));
    }

    @Override
    public List<Object> visitUnary(UnaryTree unary, Void nothing) {
        List<Object> operand = of(unary.getExpression());
        if (Expressions.isCounting(unary)) {
            return node("+=", operand, node("number", 1));
        }
        return unary.getKind() == Tree.Kind.UNARY_PLUS ? operand : Nodes.other(List.of(operand));
    }

    @Override
    public List<Object> visitBinary(BinaryTree binary, Void nothing) {
        List<List<Object>> operands = List.of(of(binary.getLeftOperand()), of(binary.getRightOperand()));
        String operator = OPERATORS.get(binary.getKind());
        boolean joinsTexts = !unit.typeOf(binary).getKind().isPrimitive();
        return operator == null || joinsTexts ? Nodes.other(operands) : joined(node(operator), operands);
    }

    @Override
    public List<Object> visitConditionalExpression(ConditionalExpressionTree choice, Void nothing) {
        return node("either", of(choice.getCondition()), of(choice.getTrueExpression()),
                of(choice.getFalseExpression()));
    }

    @Override
    public List<Object> visitNewClass(NewClassTree creation, Void nothing) {
        List<List<Object>> arguments = all(creation.getArguments());
        TypeMirror type = unit.typeOf(creation);
        Element made = unit.types.asElement(type);
        if (creation.getClassBody() != null) {
            return Nodes.other(joined(node(of(creation.getClassBody())), arguments));
        }
        if (!unit.isLibrarys(made)) {
            return joined(node("call", made.getSimpleName().toString()), arguments);
        }
        TypeMirror given = arguments.size() == 1 ? unit.typeOf(creation.getArguments().get(0)) : null;
        boolean isCopy = unit.isA(given, "java.util.Collection") || unit.isA(given, "java.util.Map");
        return LibraryNodes.ofConstructor(type, isCopy ? arguments.get(0) : null, arguments, unit);
    }

    @Override
    public List<Object> visitMethodInvocation(MethodInvocationTree call, Void nothing) {
        ExecutableElement method = Expressions.methodOf(call, unit);
        String home = method.getEnclosingElement().getSimpleName().toString();
        String name = method.getKind() == ElementKind.CONSTRUCTOR ? home : method.getSimpleName().toString();
        List<List<Object>> arguments = all(call.getArguments());
        List<Object> owner = Unit.receiverOf(call) == null ? node("other") : of(Unit.receiverOf(call));
        if (unit.isLibrarys(method)) {
            return Unit.isStatic(method) ? LibraryNodes.ofStaticMethod(home, name, arguments)
                    : LibraryNodes.ofMethod(name, owner, arguments);
        }
        if (Expressions.isAccessor(method, unit)) {
            return node("field", name, owner);
        }
        if (name.equals("equals") && arguments.size() == 1) {
            return node("==", owner, arguments.get(0));
        }
        if (!(Unit.receiverOf(call) instanceof IdentifierTree)) {
            classes.add(owner); // A call has no place for its object, which may have indices in it.
        }
        return joined(node("call", name), arguments);
    }

    /** Null only for a part that is absent. */
    private List<Object> of(Tree part) {
        List<Object> found = scan(part, null);
        return found == null && part != null ? node("other") : found;
    }

    private List<List<Object>> all(List<? extends Tree> parts) {
        List<List<Object>> nodes = new ArrayList<>();
        for (Tree part : parts) {
            nodes.add(of(part));
        }
        return nodes;
    }

    private List<Object> block(List<? extends Tree> statements) {
        return joined(node("block"), all(statements));
    }

    private List<Object> oneOrBlock(List<? extends Tree> statements) {
        return statements.size() == 1 ? of(statements.get(0)) : block(statements);
    }

    private List<Object> function(String name, List<? extends VariableTree> parameters, List<Object> body) {
        List<Object> names = node("tuple");
        for (VariableTree parameter : parameters) {
            names.add(variable(unit.elementOf(parameter), null));
        }
        return node("function", name, names, body);
    }

    private List<Object> variable(Element element, List<Object> owner) {
        String name = element.getSimpleName().toString();
        Variable variable = scopes.variableOf(element);
        if (variable != null) {
            return node("name", name, variable.slot());
        }
        if (name.equals("this") || name.equals("super")) {
            return node("other");
        }
        if (element.getKind() == ElementKind.FIELD && !Unit.isStatic(element)) {
            return node("field", name, owner);
        }
        unslotted.putIfAbsent(element, -2 - unslotted.size());
        return node("name", name, unslotted.get(element));
    }
}
