package gridstep.rewriting;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import gridstep.rewriting.Function.Variable;
import java.util.ArrayList;
import java.util.List;

/**
 * For the slow mode, which the tests take as the truth. After each expression statement, it sends
 * every local that is sure to have a value, whether or not that was seen to be assigned.
 */
final class AllLocals extends TreeScanner<Void, Void> {
    private final Unit unit;
    private final Scopes scopes;
    private final List<Variable> assigned = new ArrayList<>();
    private Function function;

    AllLocals(Unit unit, Scopes scopes) {
        this.unit = unit;
        this.scopes = scopes;
    }

    @Override
    public Void scan(Tree node, Void nothing) {
        Function outer = function;
        int count = assigned.size();
        if (scopes.functionOf(node) != null) {
            function = scopes.functionOf(node);
            assigned.addAll(function.variables.subList(0, function.parameters));
        }
        super.scan(node, nothing);
        assigned.subList(count, assigned.size()).clear();
        function = outer;
        if (node instanceof VariableTree declaration && declaration.getInitializer() != null
                && scopes.variableOf(unit.elementOf(node)) != null) {
            assigned.add(scopes.variableOf(unit.elementOf(node)));
        }
        return null;
    }

    @Override
    public Void visitBlock(BlockTree block, Void nothing) {
        int first = Bodies.indexOfConstructorCall(block, unit) + 1;
        for (StatementTree statement : block.getStatements().subList(first, block.getStatements().size())) {
            if (statement instanceof ExpressionStatementTree && scopes.inScopeAt(statement) != null) {
                unit.wrap(statement, "", sets());
            }
            scan(statement, nothing);
        }
        return null;
    }

    private String sets() {
        StringBuilder text = new StringBuilder();
        for (Variable variable : assigned) {
            if (variable.function == function) {
                text.append(" " + function.frame() + ".set(" + variable.arguments() + ");");
            }
        }
        return text.toString();
    }
}
