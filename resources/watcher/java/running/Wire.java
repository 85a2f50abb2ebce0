package gridstep.running;

import java.io.FileDescriptor;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * The records that go to Gridstep, as whole numbers of 32 bits. core/own/records.h reads them.
 *
 * <p>A record is written by one call, so that an error in the program's thread cannot cut it short.
 */
public final class Wire {
    // The low five bits of a record's first word say what it is.
    static final int LINE = 0;
    static final int CALL = 1;
    static final int RETURN = 2;
    static final int YES = 3;
    static final int NO = 4;
    static final int SET = 5;
    static final int NEW = 6;
    static final int FREE = 7;
    static final int SPLICE = 8;
    static final int FILL = 9;
    static final int PUT = 10;
    static final int DROP = 11;
    static final int PRINT = 15;
    static final int CONSTANT = 16;
    static final int OUTLINE = 17;
    static final int END = 18;
    static final int READ = 19;
    static final int SEEK = 20;
    static final int SORTED = 21;

    private static final int GREETING = 0x47726964;
    private static final int BATCH = 16_000;

    private static OutputStream channel;
    private static int[] words = new int[BATCH];
    private static int count;

    /** What kind of line a step is, in the order of core/own/records.h. */
    public enum Statement {
        PLAIN, IF, WHILE, FOR, CONTINUE, BREAK, DEFINE, IMPORT, RETURN, CATCH
    }

    private Wire() {
    }

    /** The first word of the step for a line. */
    public static int line(int number, Statement kind) {
        return step(LINE, kind.ordinal(), number);
    }

    static int step(int record, int kind, int lineOrFunction) {
        return lineOrFunction << 11 | kind << 5 | record;
    }

    /** The first word of a record that is no step. */
    static int about(int record, int variableOrObject) {
        return variableOrObject << 5 | record;
    }

    /** Makes that the channel, out of reach of the program and of any that it starts. */
    static void takeOverStandardError() {
        try {
            channel = new FileOutputStream("/dev/fd/2", true);
            System.err.close(); // Java then points that descriptor at /dev/null.
        } catch (FileNotFoundException noSuchDevice) {
            channel = new FileOutputStream(FileDescriptor.err);
        }
        send(GREETING);
        flush();
    }

    static void send(int head) {
        makeRoom(1);
        words[count++] = head;
    }

    static void send(int head, int first) {
        makeRoom(2);
        words[count] = head;
        words[count + 1] = first;
        count += 2;
    }

    static void send(int head, int first, int second) {
        makeRoom(3);
        words[count] = head;
        words[count + 1] = first;
        words[count + 2] = second;
        count += 3;
    }

    static void send(int head, int first, int second, int third) {
        makeRoom(4);
        words[count] = head;
        words[count + 1] = first;
        words[count + 2] = second;
        words[count + 3] = third;
        count += 4;
    }

    /** Sends the words that a record begins with, and then a count and so many items. */
    static void sendItems(int[] items, int... start) {
        makeRoom(start.length + 1 + items.length);
        System.arraycopy(start, 0, words, count, start.length);
        words[count + start.length] = items.length;
        System.arraycopy(items, 0, words, count + start.length + 1, items.length);
        count += start.length + 1 + items.length;
    }

    static void sendText(int head, String text) {
        int[] letters = new int[text.codePointCount(0, text.length())];
        int at = 0;
        for (int index = 0; index < letters.length; index++) {
            letters[index] = text.codePointAt(at);
            at += Character.charCount(letters[index]);
        }
        sendItems(letters, head);
    }

    /** Nothing more is sent after this. */
    static synchronized void close() {
        flush();
        channel = OutputStream.nullOutputStream();
    }

    private static void makeRoom(int length) {
        if (count + length > words.length) {
            flush();
            words = new int[Math.max(length, BATCH)];
        }
    }

    private static synchronized void flush() {
        ByteBuffer bytes = ByteBuffer.allocate(count * Integer.BYTES);
        bytes.order(ByteOrder.nativeOrder()).asIntBuffer().put(words, 0, count);
        try {
            channel.write(bytes.array());
        } catch (IOException nobodyListens) {
            Runtime.getRuntime().halt(1);
        }
        count = 0;
    }
}
