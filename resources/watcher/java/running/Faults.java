package gridstep.running;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Says how a program failed, in its own terms. */
final class Faults {
    private static final int LONGEST_MESSAGE = 300;
    /** A call of the watcher's, with its indices, as Java would name a value that is null. */
    private static final String WATCHED_VALUE = " because (the return value of )?"
            + "\"gridstep[\\w.]+\\([^()]*\\)(\\[[^\\]]*\\])*\" is null";

    private static String latestNull;
    private static List<Integer> offTable;

    private Faults() {
    }

    static Object noting(Object value, String text) {
        if (value == null) {
            latestNull = text;
        }
        return value;
    }

    static void noteOffTable(int row, int column) {
        offTable = List.of(row, column);
    }

    /** The program may print it. */
    static void noteCaught(Throwable exception) {
        offTable = null;
        if (exception.getClass() != NullPointerException.class) {
            return;
        }
        try {
            Field message = Throwable.class.getDeclaredField("detailMessage");
            if (message.trySetAccessible()) {
                message.set(exception, messageOf(exception));
            }
        } catch (ReflectiveOperationException otherLibrary) {
            latestNull = null;
        }
    }

    /** The fields of the last record. */
    static Map<String, Object> describe(Throwable thrown, Plan plan) {
        Throwable failure = thrown;
        while (isWrapper(failure) && failure.getCause() != null) {
            failure = failure.getCause();
        }
        String name = failure.getClass().getSimpleName();
        String message = messageOf(failure);
        Map<String, Object> fields = new HashMap<>();
        fields.put("error", message == null ? name : name + ": " + shortened(message));
        fields.put("line", plan.lineIn(withoutRefusedCall(failure.getStackTrace())));
        if (failure instanceof IndexOutOfBoundsException && offTable != null) {
            fields.put("index", offTable);
        }
        return fields;
    }

    private static boolean isWrapper(Throwable failure) {
        return failure instanceof InvocationTargetException
                || failure instanceof ExceptionInInitializerError;
    }

    /** The watcher refuses a call from inside it, where Java would have refused to begin it. */
    private static List<StackTraceElement> withoutRefusedCall(StackTraceElement[] trace) {
        boolean isRefused = trace.length > 2
                && trace[0].getClassName().equals(Calls.class.getName());
        return List.of(trace).subList(isRefused ? 2 : 0, trace.length);
    }

    private static String messageOf(Throwable failure) {
        String message = failure.getMessage();
        if (message == null || !(failure instanceof NullPointerException)) {
            return message;
        }
        Matcher watched = Pattern.compile(WATCHED_VALUE).matcher(message);
        if (watched.find() && latestNull != null) {
            return message.substring(0, watched.start()) + " because \"" + latestNull
                    + "\" is null";
        }
        return message.replaceFirst(" because .*gridstep\\..*", "");
    }

    /** A failed cast names the watcher's class loader, and the sentence has its own full stop. */
    private static String shortened(String message) {
        String text = message.replaceFirst(" \\(.* in unnamed module of loader .*|\\.$", "");
        return text.substring(0, Math.min(text.length(), LONGEST_MESSAGE));
    }
}
