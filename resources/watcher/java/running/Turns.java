package gridstep.running;

import java.util.concurrent.locks.LockSupport;

/**
 * One thread is stepped at a time, since Gridstep shows one call stack. Another gets its turn when
 * that one waits or ends, and its calls then go on top. Meanwhile it runs unstepped.
 */
final class Turns {
    private static final int MILLISECONDS_TO_WAIT = 200;
    private static final ThreadLocal<Boolean> HAS_WAITED = new ThreadLocal<>();

    private static volatile Thread stepped = Thread.currentThread();
    private static volatile boolean hasMissedChanges;
    private static boolean isOver;

    private Turns() {
    }

    static Thread stepped() {
        return stepped;
    }

    static boolean isMine() {
        return stepped == Thread.currentThread() || isMineAfterAll();
    }

    /** A new thread waits a little, as the one that started it is often about to end or to wait. */
    static boolean take() {
        int tries = HAS_WAITED.get() == null ? MILLISECONDS_TO_WAIT : 0;
        HAS_WAITED.set(true);
        for (; !tryToTake(); tries--) {
            if (tries == 0) {
                return false;
            }
            LockSupport.parkNanos(1_000_000);
        }
        return true;
    }

    static synchronized void giveTo(Thread thread) {
        if (!isOver) {
            stepped = thread;
        }
    }

    /** Takes the turn for good. Returns the thread that had it, which may be amid a record. */
    static synchronized Thread takeLast() {
        Thread last = stepped;
        stepped = Thread.currentThread();
        isOver = true;
        return last;
    }

    /** Whether a thread has run unstepped since this was last asked. */
    static boolean takeMissedChanges() {
        if (!hasMissedChanges) {
            return false;
        }
        hasMissedChanges = false;
        return true;
    }

    private static synchronized boolean isMineAfterAll() {
        boolean isMine = stepped == Thread.currentThread();
        hasMissedChanges = hasMissedChanges || !isMine;
        return isMine;
    }

    /** If the other thread wakes just now, it finds this lock taken, and keeps its turn. */
    private static synchronized boolean tryToTake() {
        Thread other = stepped;
        if (other == Thread.currentThread()) {
            return true;
        }
        if (isOver || !isIdle(other)) {
            return false;
        }
        stepped = Thread.currentThread();
        if (!isIdle(other)) {
            stepped = other;
        }
        return stepped != other;
    }

    private static boolean isIdle(Thread thread) {
        Thread.State state = thread.getState();
        return state != Thread.State.RUNNABLE && state != Thread.State.BLOCKED;
    }
}
