package gridstep.running;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;

/** Makes what a program prints part of the step that prints it. The real stream gets it too. */
final class Output extends OutputStream {
    private static final ByteArrayOutputStream PRINTED = new ByteArrayOutputStream();
    private static volatile boolean hasPrinted;
    private static Output standard;

    private final PrintStream real;
    private final boolean isStepped;
    private volatile boolean isUsed;

    private Output(PrintStream real, boolean isStepped) {
        this.real = real;
        this.isStepped = isStepped;
    }

    static void watch(boolean isStepped) {
        standard = new Output(System.out, isStepped);
        Output errors = new Output(System.err, isStepped);
        System.setOut(new PrintStream(standard, false, StandardCharsets.UTF_8));
        System.setErr(new PrintStream(errors, false, StandardCharsets.UTF_8));
    }

    /** If the program has printed nothing, but has written its answer to a file. */
    static void printAnswerFile() {
        File file = standard.isUsed ? null : DataFiles.answerFile();
        try {
            if (file != null) {
                Files.copy(file.toPath(), standard);
            }
        } catch (IOException unreadable) {
            return; // Then it has given no answer.
        }
    }

    /** A letter whose last bytes are yet to come waits for them. */
    static void sendPrinted() {
        if (!hasPrinted) {
            return;
        }
        String text;
        synchronized (PRINTED) {
            byte[] bytes = PRINTED.toByteArray();
            int whole = lengthOfWholeLetters(bytes);
            text = new String(bytes, 0, whole, StandardCharsets.UTF_8);
            PRINTED.reset();
            PRINTED.write(bytes, whole, bytes.length - whole);
            hasPrinted = false;
        }
        Wire.send(Wire.PRINT, Constants.string(text));
    }

    @Override
    public void write(int oneByte) {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int length) {
        if (Calls.isAsking() && Turns.stepped() == Thread.currentThread()) {
            return; // The plain run would not have come here.
        }
        real.write(bytes, from, length);
        real.flush();
        isUsed = true;
        if (isStepped) {
            synchronized (PRINTED) {
                PRINTED.write(bytes, from, length);
                hasPrinted = true;
            }
        }
    }

    /** In UTF-8, a letter's first byte begins with as many ones as the letter has bytes. */
    private static int lengthOfWholeLetters(byte[] bytes) {
        for (int back = 1; back <= Math.min(3, bytes.length); back++) {
            int ones = Integer.numberOfLeadingZeros(~bytes[bytes.length - back] << 24);
            if (ones != 1) {
                return ones > back ? bytes.length - back : bytes.length;
            }
        }
        return bytes.length;
    }
}
