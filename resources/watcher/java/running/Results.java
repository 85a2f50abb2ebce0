package gridstep.running;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** What a call has given, as Java would print it. */
final class Results {
    private static final int LONGEST = 1_000_000;

    private Results() {
    }

    static Map<String, Object> fieldsFor(Object result) {
        Frame hushed = Calls.hush(); // Its toString is no part of the run.
        try {
            String text = textOf(result);
            return Map.of("returned", text.substring(0, Math.min(text.length(), LONGEST)));
        } finally {
            hushed.unhush();
        }
    }

    /** Null unless it is an array or a collection. */
    static List<Object> itemsOf(Object value) {
        if (value instanceof Collection<?> collection) {
            return new ArrayList<>(collection);
        }
        if (value == null || !value.getClass().isArray()) {
            return null;
        }
        List<Object> items = new ArrayList<>();
        for (int at = 0; at < Sequences.lengthOf(value); at++) {
            items.add(Sequences.itemOf(value, at));
        }
        return items;
    }

    private static String textOf(Object value) {
        List<Object> items = itemsOf(value);
        if (items == null) {
            return String.valueOf(value);
        }
        StringJoiner text = new StringJoiner(", ", "[", "]");
        for (Object item : items) {
            text.add(textOf(item));
        }
        return text.toString();
    }
}
