package gridstep.rewriting;

import java.net.URI;
import java.nio.file.Path;
import javax.tools.SimpleJavaFileObject;

/** One of the program's texts. */
final class Source extends SimpleJavaFileObject {
    final String text;
    /** The number that the listing gives to its first line. */
    final int firstLine;

    Source(URI place, String text, int firstLine) {
        super(place, Kind.SOURCE);
        this.text = text;
        this.firstLine = firstLine;
    }

    Source with(String newText) {
        return new Source(toUri(), newText, firstLine);
    }

    String fileName() {
        return Path.of(toUri()).getFileName().toString();
    }

    String stem() {
        return fileName().replaceFirst("\\.java$", "");
    }

    @Override
    public CharSequence getCharContent(boolean ignoresEncodingErrors) {
        return text;
    }

    /** A public class may be in a file of any name. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        return !simpleName.endsWith("-info");
    }
}
