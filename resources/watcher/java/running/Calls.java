package gridstep.running;

import java.util.ArrayList;
import java.util.List;

/** The calls that have not returned. */
public final class Calls {
    /** Deeper than this, a recursion is taken to be endless. The real stack is deeper still. */
    private static final int DEEPEST = 300_000;

    private static final Frame ROOT = new Frame(null, Thread.currentThread());
    /** It stands for every call that is not stepped. */
    private static final Frame UNSTEPPED = new Frame(null, null);

    private static Frame top = ROOT;
    private static boolean isAsking;
    private static boolean comparesAll;

    private Calls() {
    }

    /** Each of the program's functions begins with this. */
    public static Frame enter(int function) {
        if (!Turns.isMine() && !Turns.take() || isQuiet()) {
            return UNSTEPPED;
        }
        if (top.depth >= DEEPEST) {
            throw new StackOverflowError();
        }
        Frame frame = new Frame(top, Thread.currentThread());
        settle(false);
        Wire.send(Wire.step(Wire.CALL, 0, function));
        top = frame;
        return frame;
    }

    /** Begins a function that collections call, such as equals. Nothing under it is stepped. */
    public static Frame hush() {
        if (!Turns.isMine()) {
            return UNSTEPPED;
        }
        top.hushes++;
        return top;
    }

    /** The size of a stack for one of the program's own threads. Stepping needs more of it. */
    public static long stack(long asked) {
        return Math.max(asked, 256L << 20);
    }

    /** The slow mode, which the tests take as the truth. */
    static void setComparingAll(boolean isOn) {
        comparesAll = isOn;
    }

    static Frame top() {
        return top;
    }

    static boolean isInAnyCall() {
        return top != ROOT;
    }

    static boolean isQuiet() {
        return isAsking || top.hushes > 0;
    }

    /** Whether it is the watcher that has called the program's code, as to compare keys. */
    static boolean isAsking() {
        return isAsking;
    }

    /** Returns what to set it back to. */
    static boolean setAsking(boolean isNowAsking) {
        boolean wasAsking = isAsking;
        isAsking = isNowAsking;
        return wasAsking;
    }

    /** Sends what the running statement has done so far. */
    static void settle(boolean isOver) {
        boolean wasAsking = setAsking(true);
        try {
            top.marks.settle(isOver);
            Mirrors.catchUpWithLent();
            if (Turns.takeMissedChanges() || comparesAll) {
                Mirrors.sendAllAgain();
            }
            Output.sendPrinted();
            if (isOver && Mirrors.isSweepDue()) {
                Mirrors.sweep(variables());
            }
        } finally {
            setAsking(wasAsking);
        }
    }

    /** Ends the newest call, and those under it that have ended while it was not their turn. */
    static void pop(int head, int result) {
        Wire.send(head, result);
        top = top.caller;
        if (top.thread != Thread.currentThread()) {
            synchronized (Turns.class) {
                for (; top.isOver; top = top.caller) {
                    Wire.send(Wire.RETURN, Constants.UNSET);
                }
                Turns.giveTo(top.thread);
            }
        }
    }

    private static List<Object> variables() {
        List<Object> values = new ArrayList<>(Statics.ALL.parts());
        for (Frame frame = top; frame != null; frame = frame.caller) {
            frame.addVariablesTo(values);
        }
        return values;
    }
}
