package gridstep.rewriting;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import gridstep.rewriting.Function.Variable;
import gridstep.running.Json;
import gridstep.running.Wire;
import gridstep.running.Wire.Statement;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes each statement a step. What is added must not change what the compiler can prove: that a
 * variable is assigned, or that a line is reached.
 */
final class Statements extends TreePathScanner<Void, Void> {
    private final Unit unit;
    private final Scopes scopes;
    private Function function;

    Statements(Unit unit, Scopes scopes) {
        this.unit = unit;
        this.scopes = scopes;
    }

    @Override
    public Void scan(Tree node, Void nothing) {
        Function outer = function;
        if (scopes.functionOf(node) != null) {
            function = scopes.functionOf(node);
        }
        super.scan(node, nothing);
        function = outer;
        return null;
    }

    @Override
    public Void visitClass(ClassTree type, Void nothing) {
        for (List<Tree> group : groupsIn(type.getMembers())) {
            if (group.get(0) instanceof VariableTree first && variableOf(first) != null) {
                declareStatics(group);
            }
        }
        return super.visitClass(type, nothing);
    }

    @Override
    public Void visitBlock(BlockTree block, Void nothing) {
        List<? extends StatementTree> all = block.getStatements();
        step(all.subList(Bodies.indexOfConstructorCall(block, unit) + 1, all.size()));
        return null;
    }

    @Override
    public Void visitCase(CaseTree choice, Void nothing) {
        if (choice.getCaseKind() == CaseTree.CaseKind.STATEMENT) {
            step(choice.getStatements());
        } else if (choice.getBody() instanceof StatementTree body && isStepped(body)) {
            brace(body, "", "");
        } else {
            scan(choice.getBody(), nothing);
        }
        return null;
    }

    @Override
    public Void visitIf(IfTree choice, Void nothing) {
        if (!isStepped(choice)) {
            return super.visitIf(choice, nothing);
        }
        scan(choice.getCondition(), nothing);
        brace(choice.getThenStatement(), yes() + "; ", "");
        if (choice.getElseStatement() != null) {
            brace(choice.getElseStatement(), "", "");
        }
        return null;
    }

    @Override
    public Void visitWhileLoop(WhileLoopTree loop, Void nothing) {
        if (!isStepped(loop)) {
            return super.visitWhileLoop(loop, nothing);
        }
        beforeEachTurn(loop.getCondition(), List.of(test(loop, Statement.WHILE, loop)), loop.getStatement());
        return null;
    }

    @Override
    public Void visitDoWhileLoop(DoWhileLoopTree loop, Void nothing) {
        if (!isStepped(loop)) {
            return super.visitDoWhileLoop(loop, nothing);
        }
        brace(loop.getStatement(), "", "");
        Tree condition = Unit.bare(loop.getCondition());
        if (!Expressions.isConstant(condition, unit)) {
            String test = test(condition, Statement.WHILE, loop);
            unit.wrap(condition, always(test) + " && (", ") && " + always(yes()));
        }
        return scan(loop.getCondition(), nothing);
    }

    /** The start is one step with the first test, and the update with each later one. */
    @Override
    public Void visitForLoop(ForLoopTree loop, Void nothing) {
        if (!isStepped(loop)) {
            return super.visitForLoop(loop, nothing);
        }
        List<String> hooks = new ArrayList<>();
        for (StatementTree start : loop.getInitializer()) {
            if (start instanceof VariableTree declaration && declaration.getInitializer() != null
                    && variableOf(declaration) != null) {
                hooks.add(function.frame() + ".begin(" + variableOf(declaration).arguments() + ")");
            }
        }
        String test = test(loop, Statement.WHILE, loop.getStatement());
        if (loop.getUpdate().isEmpty()) {
            hooks.add(test);
        } else {
            unit.wrap(loop.getUpdate().get(0), test + ", ", "");
        }
        scan(loop.getInitializer(), nothing);
        scan(loop.getUpdate(), nothing);
        beforeEachTurn(loop.getCondition(), hooks, loop.getStatement());
        return null;
    }

    /** `if (true)` keeps the line after the body reachable, whatever the body does. */
    @Override
    public Void visitEnhancedForLoop(EnhancedForLoopTree loop, Void nothing) {
        if (!isStepped(loop)) {
            return super.visitEnhancedForLoop(loop, nothing);
        }
        scan(loop.getExpression(), nothing);
        String begin = yes() + "; " + set(loop.getVariable());
        brace(loop.getStatement(), begin + "if (true) { ", " } " + nextTurn(loop));
        return null;
    }

    @Override
    public Void visitCatch(CatchTree handler, Void nothing) {
        VariableTree exception = handler.getParameter();
        if (variableOf(exception) == null) {
            return super.visitCatch(handler, nothing);
        }
        String caught = function.frame() + ".caught(" + headOf(handler, Statement.CATCH) + ", "
                + scopes.inScopeAt(exception) + ", " + exception.getName() + "); ";
        brace(handler.getBlock(), caught + set(exception), "");
        return null;
    }

    private void step(List<? extends StatementTree> statements) {
        for (List<Tree> group : groupsIn(statements)) {
            Tree first = group.get(0);
            if (isStepped(first) && first instanceof VariableTree) {
                declareLocals(group);
            } else if (isStepped(first)) {
                unit.wrap(first, before(first), "");
            }
            scan(group, null);
        }
    }

    /** Makes a block of a branch or a loop's body, with these texts first and last in it. */
    private void brace(StatementTree body, String first, String last) {
        unit.wrap(body, "{ " + first, last + " }");
        step(List.of(body));
    }

    /** A test that is constant must stay so. Then the hooks go at the start of the body. */
    private void beforeEachTurn(ExpressionTree condition, List<String> hooks, StatementTree body) {
        boolean isConstant = condition == null || Expressions.isConstant(condition, unit);
        StringBuilder text = new StringBuilder();
        for (String hook : hooks) {
            text.append(isConstant ? hook + "; " : always(hook) + " && ");
        }
        if (!isConstant) {
            unit.wrap(Unit.bare(condition), text + "(", ")");
        }
        scan(condition, null);
        brace(body, (isConstant ? text : "") + yes() + "; ", "");
    }

    /** The compiler knows that this is true, and so goes on knowing what the rest assigns. */
    private static String always(String hook) {
        return "(" + hook + " || true)";
    }

    private String before(Tree statement) {
        return switch (statement.getKind()) {
            case LABELED_STATEMENT -> before(((LabeledStatementTree) statement).getStatement());
            case IF -> test(statement, Statement.IF, statement) + "; ";
            case ENHANCED_FOR_LOOP -> test(statement, Statement.FOR, statement) + "; ";
            case FOR_LOOP -> beforeLoop((ForLoopTree) statement);
            case CONTINUE -> beforeContinue((ContinueTree) statement);
            case BREAK -> line(statement, Statement.BREAK);
            case RETURN -> line(statement, Statement.RETURN);
            case TRY -> ((TryTree) statement).getResources().isEmpty() ? "" : line(statement, Statement.PLAIN);
            case EXPRESSION_STATEMENT, SWITCH, THROW, ASSERT, SYNCHRONIZED -> line(statement, Statement.PLAIN);
            default -> "";
        };
    }

    private String beforeLoop(ForLoopTree loop) {
        if (!loop.getUpdate().isEmpty()) {
            return test(loop, Statement.WHILE, loop) + "; ";
        }
        return loop.getInitializer().isEmpty() ? "" : line(loop, Statement.PLAIN);
    }

    private String beforeContinue(ContinueTree jump) {
        String step = line(jump, Statement.CONTINUE);
        for (TreePath path = getCurrentPath(); path != null; path = path.getParentPath()) {
            Tree loop = path.getLeaf();
            if (isLoop(loop) && (jump.getLabel() == null || hasLabel(path, jump.getLabel()))) {
                return loop instanceof EnhancedForLoopTree each ? step + nextTurn(each) : step;
            }
        }
        return step;
    }

    private static boolean isLoop(Tree node) {
        return node instanceof ForLoopTree || node instanceof EnhancedForLoopTree
                || node instanceof WhileLoopTree || node instanceof DoWhileLoopTree;
    }

    private static boolean hasLabel(TreePath statement, CharSequence label) {
        return statement.getParentPath().getLeaf() instanceof LabeledStatementTree labelled
                && labelled.getLabel().contentEquals(label);
    }

    private String nextTurn(EnhancedForLoopTree loop) {
        return test(loop, Statement.FOR, loop.getStatement()) + "; ";
    }

    private void declareLocals(List<Tree> group) {
        Tree first = group.get(0);
        StringBuilder sets = new StringBuilder();
        for (Tree declaration : group) {
            if (((VariableTree) declaration).getInitializer() != null) {
                sets.append(set((VariableTree) declaration));
            }
        }
        String before = hasValues(group) ? line(first, Statement.PLAIN)
                : function.frame() + ".forget(" + scopes.inScopeAt(first) + "); ";
        unit.edits.wrap(unit.start(first), unit.end(group.get(group.size() - 1)), before, " " + sets);
    }

    /** A field holds the hook, since an interface can have no static block. */
    private void declareStatics(List<Tree> group) {
        VariableTree first = (VariableTree) group.get(0);
        int slot = variableOf(first).slot();
        StringBuilder hook = new StringBuilder("static final int $declared" + slot + " = ");
        hook.append(Hooks.WATCH + "declare(" + (hasValues(group) ? headOf(first, Statement.PLAIN) : 0));
        hook.append(", java.lang.invoke.MethodHandles.lookup().lookupClass(), " + slot);
        for (Tree declaration : group) {
            hook.append(", " + Json.quoted(((VariableTree) declaration).getName().toString()));
        }
        unit.wrap(first, hook + "); ", "");
    }

    private static boolean hasValues(List<Tree> declarations) {
        for (Tree declaration : declarations) {
            if (((VariableTree) declaration).getInitializer() != null) {
                return true;
            }
        }
        return false;
    }

    /** `int a, b;` is two trees that start at one place. Any other tree is a group by itself. */
    private List<List<Tree>> groupsIn(List<? extends Tree> nodes) {
        List<List<Tree>> groups = new ArrayList<>();
        Tree previous = null;
        for (Tree node : nodes) {
            boolean goesOn = node instanceof VariableTree && previous instanceof VariableTree
                    && unit.start(node) == unit.start(previous);
            if (!goesOn) {
                groups.add(new ArrayList<>());
            }
            groups.get(groups.size() - 1).add(node);
            previous = node;
        }
        return groups;
    }

    private String set(VariableTree declaration) {
        if (variableOf(declaration) == null) {
            return "";
        }
        return function.frame() + ".set(" + variableOf(declaration).arguments() + "); ";
    }

    private String line(Tree statement, Statement kind) {
        return function.frame() + ".line(" + headOf(statement, kind) + ", " + scopes.inScopeAt(statement) + "); ";
    }

    /** The variables in scope are those at `place`. */
    private String test(Tree heading, Statement kind, Tree place) {
        return function.frame() + ".test(" + headOf(heading, kind) + ", " + scopes.inScopeAt(place) + ")";
    }

    private String yes() {
        return function.frame() + ".yes()";
    }

    private int headOf(Tree node, Statement kind) {
        return Wire.line(unit.lineOf(node), kind);
    }

    private boolean isStepped(Tree statement) {
        return scopes.inScopeAt(statement) != null && unit.isWritten(statement);
    }

    private Variable variableOf(VariableTree declaration) {
        return scopes.variableOf(unit.elementOf(declaration));
    }
}
