package gridstep.running;

import java.util.ArrayList;
import java.util.List;

/**
 * One call. The rewritten function keeps it in a variable, and tells it of each statement.
 *
 * <p>A variable's level is the number of variables that were in scope when it was declared. So a
 * line need only say how many are in scope, and the others are known to have gone. The methods
 * that return true do so that they can stand in a loop's test.
 */
public final class Frame {
    private static final int RAISES = Wire.step(Wire.RETURN, 2, 0);

    final Frame caller;
    final Thread thread;
    final int depth;
    final Marks marks = new Marks(this);
    /** The containers whose index or argument is being worked out, the innermost last. */
    final List<Object> operands = new ArrayList<>();
    int reads;
    /** How many functions that are never stepped it is inside. */
    int hushes;
    /** It has ended while another thread's calls lay on top of it. */
    boolean isOver;

    private final List<Variable> variables = new ArrayList<>();
    private boolean isTesting;
    private boolean isRaising;

    private static final class Variable {
        int slot;
        int level;
        Object value;
    }

    Frame(Frame caller, Thread thread) {
        this.caller = caller;
        this.thread = thread;
        depth = caller == null ? 0 : caller.depth + 1;
    }

    public boolean line(int head, int inScope) {
        if (isStepped()) {
            endStatement();
            Wire.send(head);
            forgetFrom(inScope);
        }
        return true;
    }

    /** A line that asks something. Unless {@link #yes} comes next, the answer was no. */
    public boolean test(int head, int inScope) {
        line(head, inScope);
        isTesting = true;
        return true;
    }

    public boolean yes() {
        isTesting = false;
        if (isStepped()) {
            Wire.send(Wire.YES);
        }
        return true;
    }

    /** For a declaration that is no step. */
    public void forget(int inScope) {
        if (isStepped()) {
            forgetFrom(inScope);
        }
    }

    public void set(int slot, int level, Object value) {
        if (isStepped()) {
            // What the statement did to get the value is told first, and may be part of it.
            if (!marks.isEmpty()) {
                Calls.settle(false);
            }
            variableAt(slot, level).value = value;
            Wire.send(Wire.about(Wire.SET, slot), Values.wordOf(value));
        }
    }

    /** Stands round an assignment, and gives what that gave. */
    public <T> T assigned(T result, int slot, int level, Object value) {
        set(slot, level, value);
        return result;
    }

    /** For a loop's own variable, which is new only on the first turn. */
    public boolean begin(int slot, int level, Object value) {
        if (isStepped() && find(slot) == null) {
            set(slot, level, value);
        }
        return true;
    }

    public void caught(int head, int inScope, Throwable exception) {
        if (isStepped()) {
            Faults.noteCaught(exception);
            interrupt();
            line(head, inScope);
        }
    }

    public void raise() {
        if (isStepped()) {
            isRaising = true;
            interrupt();
        }
    }

    public void leave() {
        if (isLeaving()) {
            Calls.pop(isRaising ? RAISES : Wire.RETURN, Constants.UNSET);
        }
    }

    public void leave(Object result) {
        if (isRaising) {
            leave();
        } else if (isLeaving()) {
            Calls.pop(Wire.RETURN, Values.wordOf(result));
        }
    }

    /** Ends what {@link Calls#hush} began. */
    public void unhush() {
        if (thread != null) {
            hushes--;
        }
    }

    void addVariablesTo(List<Object> values) {
        for (Variable variable : variables) {
            values.add(variable.value);
        }
    }

    private boolean isStepped() {
        if (thread == null || !Turns.isMine()) {
            return false;
        }
        // A call that had no stack left may have been unable to say that it ended.
        while (Calls.top() != this) {
            Calls.pop(RAISES, Constants.UNSET);
        }
        return true;
    }

    private boolean isLeaving() {
        if (thread == null) {
            return false;
        }
        if (!Turns.isMine()) {
            synchronized (Turns.class) {
                isOver = !Turns.isMine();
            }
        }
        if (isOver || !isStepped()) {
            return false;
        }
        endStatement();
        return true;
    }

    private void interrupt() {
        isTesting = false;
        marks.interrupt();
    }

    private void endStatement() {
        if (isTesting) {
            isTesting = false;
            Wire.send(Wire.NO);
        }
        Calls.settle(true);
        operands.clear();
        reads = 0;
    }

    private void forgetFrom(int level) {
        for (int at = variables.size() - 1; at >= 0; at--) {
            if (variables.get(at).level >= level) {
                Wire.send(Wire.about(Wire.SET, variables.remove(at).slot), Constants.UNSET);
            }
        }
    }

    private Variable find(int slot) {
        for (int at = variables.size() - 1; at >= 0; at--) {
            if (variables.get(at).slot == slot) {
                return variables.get(at);
            }
        }
        return null;
    }

    private Variable variableAt(int slot, int level) {
        Variable variable = find(slot);
        if (variable == null) {
            variable = new Variable();
            variable.slot = slot;
            variable.level = level;
            variables.add(variable);
        }
        return variable;
    }
}
