package gridstep.running;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** What a call has given, as Java prints it and as JSON. */
final class Results {
    private static final int LONGEST = 1_000_000;

    private Results() {
    }

    static Map<String, Object> fieldsFor(Object result) {
        Frame hushed = Calls.hush(); // Its toString is no part of the run.
        try {
            String text = textOf(result);
            Map<String, Object> fields = new HashMap<>();
            fields.put("returned", text.substring(0, Math.min(text.length(), LONGEST)));
            fields.put("result", jsonOf(result));
            return fields;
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

    /** A number goes as its digits, and whatever could be no answer as an empty object. */
    private static Object jsonOf(Object result) {
        if (result == null || result instanceof Boolean) {
            return result;
        }
        if (result instanceof Number number && Double.isFinite(number.doubleValue())) {
            return new BigDecimal(number.toString()).stripTrailingZeros().toPlainString();
        }
        List<Object> items = itemsOf(result);
        if (items == null) {
            return Map.of();
        }
        List<Object> pairs = new ArrayList<>();
        for (Object item : items) {
            pairs.add(pairIn(item));
        }
        return pairs;
    }

    private static List<?> pairIn(Object item) {
        List<?> parts = item instanceof Record ? Values.partsOfTuple(item) : itemsOf(item);
        boolean isPair = parts != null && parts.size() == 2
                && parts.get(0) instanceof Integer && parts.get(1) instanceof Integer;
        return isPair ? parts : null;
    }
}
