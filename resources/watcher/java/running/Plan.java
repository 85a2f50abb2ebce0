package gridstep.running;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Properties;

/** What the compiling has found out about a program. It lies beside the classes. */
public final class Plan {
    public static final String FILE = "plan.properties";
    public static final String OUTLINE_FILE = "outline.json";

    /** The class that has main, if any has. */
    public static final String MAIN = "main";
    /** The classes in which a call is looked for, with spaces between. */
    public static final String CLASSES = "classes";
    /** What main wants for its arguments: WORDS, or for each of them INPUT or OUTPUT. */
    public static final String ARGUMENTS = "arguments";
    public static final String WORDS = "words";
    public static final String INPUT = "input";
    public static final String OUTPUT = "output";
    /** Why it has no steps, though they were wanted. */
    public static final String UNWATCHED = "unwatched";
    public static final String COMPARES_ALL = "comparesAll";
    /** With a file's name after it, the number that the listing gives to its first line. */
    public static final String FIRST_LINE = "firstLine.";

    private final File folder;
    private final Properties facts = new Properties();

    Plan(File folder) throws IOException {
        this.folder = folder;
        try (InputStream file = new FileInputStream(new File(folder, FILE))) {
            facts.load(file);
        }
    }

    /** Empty if it is not there. */
    String get(String key) {
        return facts.getProperty(key, "");
    }

    /** Null if the classes are plain. */
    String outline() throws IOException {
        File outline = new File(folder, OUTLINE_FILE);
        return outline.exists() ? textOf(outline.getPath()) : null;
    }

    /** The line at which the program's innermost call stands, or 0. */
    int lineIn(List<StackTraceElement> trace) {
        for (StackTraceElement call : trace) {
            String first = get(FIRST_LINE + call.getFileName());
            boolean isOwn = call.getModuleName() == null
                    && !call.getClassName().startsWith("gridstep.");
            if (isOwn && !first.isEmpty() && call.getLineNumber() > 0) {
                return Integer.parseInt(first) + call.getLineNumber() - 1;
            }
        }
        return 0;
    }

    static String textOf(String path) throws IOException {
        try (InputStream file = new FileInputStream(path)) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
