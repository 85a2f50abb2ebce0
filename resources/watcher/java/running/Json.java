package gridstep.running;

import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Writes maps, lists, strings, numbers, booleans and null as JSON. */
public final class Json {
    private Json() {
    }

    public static String of(Object value) {
        if (value instanceof Map<?, ?> fields) {
            StringJoiner text = new StringJoiner(",", "{", "}");
            for (Map.Entry<?, ?> field : fields.entrySet()) {
                text.add(of(field.getKey()) + ":" + of(field.getValue()));
            }
            return text.toString();
        }
        if (value instanceof List<?> items) {
            StringJoiner text = new StringJoiner(",", "[", "]");
            for (Object item : items) {
                text.add(of(item));
            }
            return text.toString();
        }
        return value instanceof String text ? quoted(text) : String.valueOf(value);
    }

    /** It is a literal of Java as well. */
    public static String quoted(String text) {
        StringBuilder literal = new StringBuilder("\"");
        for (char letter : text.toCharArray()) {
            if (letter == '"' || letter == '\\') {
                literal.append('\\').append(letter);
            } else if (letter == '\n') {
                literal.append("\\n");
            } else {
                literal.append(letter < ' ' ? ' ' : letter);
            }
        }
        return literal.append('"').toString();
    }
}
