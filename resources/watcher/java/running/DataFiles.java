package gridstep.running;

import java.io.File;
import java.net.MalformedURLException;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Gives a program its input when it opens a file by a name of its own. The rewriter puts {@code
 * named} round each such name. A file that the program has written itself is left alone.
 */
public final class DataFiles {
    /** Each is null if there is none. */
    static final String INPUT = System.getenv("GRIDSTEP_INPUT");
    private static final String FOLDER = System.getenv("GRIDSTEP_FOLDER");

    private static final String ANSWER_NAME = "(?i).*\\.out|out(put)?\\.txt";
    private static final List<String> REPLACED = new ArrayList<>();

    private DataFiles() {
    }

    public static synchronized String named(String name) {
        if (name == null || new File(name).exists()) {
            return name;
        }
        File beside = FOLDER == null ? null : new File(FOLDER, name);
        boolean isBeside = beside != null && beside.exists();
        boolean isInput = REPLACED.isEmpty() || REPLACED.contains(name) || !isBeside;
        if (INPUT == null || !isInput) {
            return isBeside ? beside.getPath() : name;
        }
        if (!REPLACED.contains(name)) {
            REPLACED.add(name);
        }
        return INPUT;
    }

    public static File named(File file) {
        return file == null ? null : new File(named(file.getPath()));
    }

    public static Path named(Path path) {
        return path == null ? null : Path.of(named(path.toString()));
    }

    /** For a program that asks its class loader. Null if there is no such file. */
    static URL resource(String name) {
        boolean isData = !name.endsWith(".class") && !name.startsWith("META-INF/");
        File file = isData ? new File(named(name)) : null;
        try {
            return isData && file.exists() ? file.toURI().toURL() : null;
        } catch (MalformedURLException unnamable) {
            return null;
        }
    }

    /**
     * Some judges want the answer in a file, such as maze.out, which goes with the scratch folder.
     * Null unless the program has written just one such.
     */
    static File answerFile() {
        File[] files = new File(".").listFiles(file -> file.getName().matches(ANSWER_NAME));
        return files != null && files.length == 1 && files[0].isFile() ? files[0] : null;
    }

    static synchronized List<String> replaced() {
        return new ArrayList<>(REPLACED);
    }
}
