package gridstep.running;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * Turns values into words. A word is a small number, a pair of small numbers, a constant or an
 * object, by its low two bits.
 */
final class Values {
    private static final int LONGEST_TEXT = 1024;
    private static final int LONGEST_TUPLE = 8;
    private static final int DEEPEST_TUPLE = 4;
    private static final int SMALL = 1 << 29;
    private static final int SMALL_IN_PAIR = 1 << 14;

    private static final Class<?> SHORT_FIXED_LIST = List.of(0).getClass();
    private static final Class<?> LONG_FIXED_LIST = List.of().getClass();

    private Values() {
    }

    /** Whatever Gridstep needs to know of the value has been sent when this returns. */
    static int wordOf(Object value) {
        int word = wordInside(value);
        Mirrors.sendNew();
        return word;
    }

    /** Objects that it meets for the first time wait for {@link Mirrors#sendNew}. */
    static int wordInside(Object value) {
        return word(value, 0);
    }

    static int pair(int first, int second) {
        if (isSmall(first, SMALL_IN_PAIR) && isSmall(second, SMALL_IN_PAIR)) {
            return first << 17 | (second & 0x7FFF) << 2 | 1;
        }
        return Constants.tuple(new int[] {Constants.UNSET, wordInside(first), wordInside(second)});
    }

    /** Null unless the value is a record, a map's entry or a short list that cannot change. */
    static List<?> partsOfTuple(Object value) {
        Class<?> type = value.getClass();
        if (value instanceof Record) {
            return Arrays.asList(Layout.of(type).valuesIn(value));
        }
        if (type == SHORT_FIXED_LIST || type == LONG_FIXED_LIST) {
            List<?> items = (List<?>) value;
            return items.size() > 1 && items.size() <= LONGEST_TUPLE ? items : null;
        }
        if (value instanceof Map.Entry<?, ?> entry && !Layout.isStudents(type)) {
            return Arrays.asList(entry.getKey(), entry.getValue());
        }
        return null;
    }

    private static boolean isSmall(long number, int bound) {
        return -bound <= number && number < bound;
    }

    private static int word(Object value, int depth) {
        if (value instanceof Integer number) {
            return isSmall(number, SMALL) ? number << 2 : Constants.number(number);
        }
        if (value == null) {
            return Constants.NULL;
        }
        if (value instanceof Boolean truth) {
            return truth ? Constants.TRUE : Constants.FALSE;
        }
        if (value instanceof Character letter) {
            return Constants.letter(letter);
        }
        if (value instanceof String text) {
            return Constants.string(shortened(text));
        }
        if (value instanceof Long || value instanceof Short || value instanceof Byte) {
            Number number = (Number) value;
            boolean isSmall = isSmall(number.longValue(), SMALL);
            return isSmall ? number.intValue() << 2 : Constants.number(number);
        }
        if (value instanceof Double || value instanceof Float || value instanceof BigDecimal) {
            return Constants.number((Number) value);
        }
        return wordOfObject(value, depth);
    }

    private static int wordOfObject(Object value, int depth) {
        List<?> parts = partsOfTuple(value);
        if (parts != null) {
            return depth < DEEPEST_TUPLE ? tuple(value, parts, depth) : Constants.text("…");
        }
        if (value instanceof Enum<?> constant) {
            return Constants.text(constant.name());
        }
        if (value instanceof BigInteger number) {
            boolean isShown = number.bitLength() < LONGEST_TEXT;
            return isShown ? Constants.number(number) : Constants.text("<BigInteger>");
        }
        if (value instanceof Throwable) {
            return Constants.text(value.getClass().getSimpleName());
        }
        return Mirrors.wordOf(value);
    }

    private static int tuple(Object value, List<?> parts, int depth) {
        boolean isNamed = value instanceof Record;
        if (!isNamed && parts.size() == 2 && parts.get(0) instanceof Integer first
                && parts.get(1) instanceof Integer second) {
            return pair(first, second);
        }
        int[] words = new int[parts.size() + 1];
        words[0] = isNamed ? Constants.string(Layout.of(value.getClass()).name) : Constants.UNSET;
        for (int at = 0; at < parts.size(); at++) {
            words[at + 1] = word(parts.get(at), depth + 1);
        }
        return Constants.tuple(words);
    }

    private static String shortened(String text) {
        return text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "…" : text;
    }
}
