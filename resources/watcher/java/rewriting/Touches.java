package gridstep.rewriting;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.Tree;
import gridstep.rewriting.Expressions.Access;
import gridstep.running.Change;
import gridstep.running.Json;
import java.util.HashSet;
import java.util.Set;

/** Puts the hooks of {@link gridstep.running.Watch} round containers and their indices. */
final class Touches {
    private static final int LONGEST_TEXT = 60;

    private final Unit unit;
    /** Accesses that have been dealt with as part of something larger. */
    private final Set<Tree> done = new HashSet<>();

    Touches(Unit unit) {
        this.unit = unit;
    }

    /** Makes it the first argument of a hook. */
    void pass(Tree value, String hook, String... more) {
        String rest = more.length == 0 ? "" : ", " + String.join(", ", more);
        unit.wrap(value, Hooks.WATCH + hook + "(", rest + ")");
    }

    /** The hook of the next index or argument will be about this. */
    void name(Tree container) {
        pass(container, "of", quoted(container));
    }

    /** The student's text for it, as a literal. */
    String quoted(Tree node) {
        String text = unit.textOf(node).replaceAll("\\s+", " ");
        return Json.quoted(text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "…" : text);
    }

    void read(Tree node) {
        Access access = Expressions.accessIn(node, unit);
        if (access == null || !done.add(node)) {
            return;
        }
        if (takeRow(access)) {
            pass(access.index(), "cell", quoted(node));
        } else if (!(access.index() instanceof LiteralTree)) {
            name(access.container());
            pass(access.index(), "read", quoted(node));
        }
    }

    void write(Tree node, Access access, Change change) {
        done.add(node);
        if (change == Change.REPLACE && takeRow(access)) {
            pass(access.index(), "cellAt", Hooks.nameOf(change));
        } else {
            name(access.container());
            pass(access.index(), "at", Hooks.nameOf(change));
        }
    }

    /** If this is the second of two indices, deals with the first. */
    private boolean takeRow(Access cell) {
        Tree line = Unit.bare(cell.container());
        Access row = Expressions.accessIn(line, unit);
        if (row == null || isSecondIndex(row)) {
            return false;
        }
        done.add(line);
        name(row.container());
        ExpressionTree index = row.index();
        if (Expressions.isHarmless(index, unit) && Expressions.isHarmless(cell.index(), unit)) {
            String check = Hooks.WATCH + "isOff(" + index + ") ? ";
            unit.wrap(index, check + Hooks.WATCH + "offAt(" + index + ", " + cell.index() + ") : ", "");
        }
        pass(index, "row", quoted(line));
        return true;
    }

    /** Indices are paired from the left: in `best[r][c][k]`, the cell is `r, c`. */
    private boolean isSecondIndex(Access access) {
        Access before = Expressions.accessIn(Unit.bare(access.container()), unit);
        return before != null && !isSecondIndex(before);
    }
}
