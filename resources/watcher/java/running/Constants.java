package gridstep.running;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Values that never change. Each is sent once, and known by its number from then on. */
final class Constants {
    static final int UNSET = 2;
    static final int NULL = 6;
    static final int TRUE = 10;
    static final int FALSE = 14;

    private static final int MOST_REMEMBERED = 300_000;
    private static final Map<Object, Integer> WORDS = new HashMap<>();
    private static final Map<String, Integer> FIELD_NAMES = new HashMap<>();
    private static int count = 4;

    /** In the order of core/own/state.h. */
    private enum Kind { STRING, NUMBER, TEXT, HIDDEN, TUPLE, LETTER }

    private record Parts(int[] words) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Parts parts && Arrays.equals(words, parts.words);
        }

        /** With the usual factor of 31, the cells of a grid would share few codes. */
        @Override
        public int hashCode() {
            int code = 0;
            for (int word : words) {
                code = code * 1_000_003 + word;
            }
            return code;
        }
    }

    private Constants() {
    }

    static int string(String text) {
        return wordOf(Kind.STRING, text, text);
    }

    /** It is never forgotten, as Gridstep knows an object's fields by these words. */
    static int fieldName(String name) {
        Integer word = FIELD_NAMES.get(name);
        if (word == null) {
            word = string(name);
            FIELD_NAMES.put(name, word);
        }
        return word;
    }

    static int letter(Character letter) {
        return wordOf(Kind.LETTER, letter, letter);
    }

    static int number(Number number) {
        return wordOf(Kind.NUMBER, number, number);
    }

    /** A value that is shown as this text, with no quotes. */
    static int text(String text) {
        return wordOf(Kind.TEXT, List.of(text), text);
    }

    /** A value that is not listed among the variables. */
    static int hidden(Class<?> type) {
        Integer word = WORDS.get(type);
        if (word != null) {
            return word;
        }
        String name = type.isHidden() ? "lambda" : type.getSimpleName();
        return wordOf(Kind.HIDDEN, type, "<" + name + ">");
    }

    /** The first word is the name of its type, or UNSET. */
    static int tuple(int[] words) {
        Parts key = new Parts(words);
        Integer word = WORDS.get(key);
        if (word != null) {
            return word;
        }
        Wire.sendItems(words, Wire.about(Wire.CONSTANT, Kind.TUPLE.ordinal()));
        return remember(key, count++);
    }

    private static int wordOf(Kind kind, Object key, Object shown) {
        Integer word = WORDS.get(key);
        if (word != null) {
            return word;
        }
        Wire.sendText(Wire.about(Wire.CONSTANT, kind.ordinal()), shown.toString());
        return remember(key, count++);
    }

    private static int remember(Object key, int number) {
        if (WORDS.size() > MOST_REMEMBERED) {
            WORDS.clear();
        }
        int word = number << 2 | 2;
        WORDS.put(key, word);
        return word;
    }
}
