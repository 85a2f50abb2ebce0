package gridstep.running;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;

/** Sends the last record, however the program ends. Java runs it as a hook, also on SIGTERM. */
public final class Ending extends Thread implements Thread.UncaughtExceptionHandler {
    private static final int MILLISECONDS_TO_WAIT = 700;

    private static volatile int status;

    private final Plan plan;
    private final boolean isWatched;
    private final Map<String, Object> fields = new HashMap<>();
    /** For saying that memory has run out. */
    private byte[] spare = new byte[4_000_000];
    private boolean isSent;

    Ending(Plan plan, boolean isWatched) {
        super("gridstep");
        this.plan = plan;
        this.isWatched = isWatched;
        if (!plan.get(Plan.UNWATCHED).isEmpty()) {
            fields.put("unwatched", plan.get(Plan.UNWATCHED));
        }
    }

    /** The rewriter puts it round the argument of System.exit. */
    public static int withStatus(int given) {
        status = given;
        return given;
    }

    @Override
    public synchronized void run() {
        if (!isSent) {
            Output.printAnswerFile();
            Thread last = stopStepping();
            fields.put("line", plan.lineIn(List.of(last.getStackTrace())));
            if (status != 0) {
                fields.put("error", "System.exit(" + status + ")");
            }
            send();
        }
    }

    @Override
    public synchronized void uncaughtException(Thread thread, Throwable failure) {
        spare = null;
        if (!isSent) {
            stopStepping();
            Calls.setAsking(true); // Its message may come from the program's own code.
            stop(Faults.describe(failure, plan));
        }
    }

    synchronized void add(Map<String, Object> more) {
        fields.putAll(more);
    }

    /** Ends the program at once, as a failure. */
    synchronized void stop(Map<String, Object> more) {
        add(more);
        send();
        System.out.flush();
        Runtime.getRuntime().halt(1);
    }

    /** Waits until the thread that was stepped has noticed, so that no record is cut short. */
    private Thread stopStepping() {
        Turns.takeMissedChanges();
        Thread last = Turns.takeLast();
        for (int waited = 0; isWatched && waited < MILLISECONDS_TO_WAIT; waited++) {
            boolean isBusy = last != currentThread() && last.getState() == State.RUNNABLE;
            if (!isBusy || Turns.takeMissedChanges()) {
                break;
            }
            LockSupport.parkNanos(1_000_000);
        }
        Output.sendPrinted();
        return last;
    }

    private void send() {
        isSent = true;
        fields.put("replaced", DataFiles.replaced());
        Wire.sendText(Wire.END, Json.of(fields));
        Wire.close();
    }
}
