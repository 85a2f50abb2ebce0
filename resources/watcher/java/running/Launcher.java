package gridstep.running;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Map;

/** Runs the program that was compiled into the folder given, by its main or by a call. */
public final class Launcher {
    private static final int MOST_WORDS = 20;

    /** Finds the program's classes, and gives it its input for a resource. */
    private static final class Loader extends URLClassLoader {
        Loader(File folder) throws IOException {
            super(new URL[] {folder.toURI().toURL()});
        }

        @Override
        public URL findResource(String name) {
            return DataFiles.resource(name);
        }
    }

    private Launcher() {
    }

    public static void main(String[] arguments) throws IOException {
        Wire.takeOverStandardError();
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
        File folder = new File(arguments[0]);
        Plan plan = new Plan(folder);
        String outline = plan.outline();
        if (outline != null) {
            Wire.sendText(Wire.OUTLINE, outline);
        }
        Output.watch(outline != null);
        Calls.setComparingAll(!plan.get(Plan.COMPARES_ALL).isEmpty());

        Ending ending = new Ending(plan, outline != null);
        Runtime.getRuntime().addShutdownHook(ending);
        Thread.setDefaultUncaughtExceptionHandler(ending);
        ClassLoader loader = new Loader(folder);
        Thread.currentThread().setContextClassLoader(loader);
        try {
            run(plan, loader, ending);
        } catch (Call.Refused refusal) {
            ending.stop(Map.of("error", refusal.getMessage()));
        } catch (ReflectiveOperationException | LinkageError failure) {
            ending.uncaughtException(Thread.currentThread(), failure);
        }
    }

    private static void run(Plan plan, ClassLoader loader, Ending ending)
            throws IOException, ReflectiveOperationException, Call.Refused {
        String call = System.getenv("GRIDSTEP_CALL");
        if (call != null) {
            ending.add(new Call(Plan.textOf(call)).make(plan, loader));
        } else if (!plan.get(Plan.MAIN).isEmpty()) {
            Method main = mainOf(Class.forName(plan.get(Plan.MAIN), true, loader));
            Object[] given = main.getParameterCount() == 0 ? null
                                                           : new Object[] {argumentsFor(plan)};
            Call.invoke(main, given);
        }
    }

    /** Since Java 25 it need take no arguments. */
    private static Method mainOf(Class<?> type) throws NoSuchMethodException {
        try {
            return type.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException takesNothing) {
            return type.getDeclaredMethod("main");
        }
    }

    /** A program that looks at its arguments is given its input's path, or the words in it. */
    private static String[] argumentsFor(Plan plan) throws IOException {
        if (DataFiles.INPUT == null || plan.get(Plan.ARGUMENTS).isEmpty()) {
            return new String[0];
        }
        if (plan.get(Plan.ARGUMENTS).equals(Plan.WORDS)) {
            return Plan.textOf(DataFiles.INPUT).strip().split("\\s+", MOST_WORDS);
        }
        String[] arguments = plan.get(Plan.ARGUMENTS).split(" ");
        for (int at = 0; at < arguments.length; at++) {
            arguments[at] = arguments[at].equals(Plan.OUTPUT) ? "output.txt" : DataFiles.INPUT;
        }
        return arguments;
    }
}
