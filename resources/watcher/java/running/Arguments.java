package gridstep.running;

import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.List;
import java.util.TreeSet;

/** Reads a call's arguments, and gives them the types of the parameters. */
final class Arguments {
    private Arguments() {
    }

    /** Each line is a letter for the kind of value, and then the value. A list's is its length. */
    static Object read(Iterator<String> lines) {
        String line = lines.next();
        String rest = line.substring(1);
        return switch (line.charAt(0)) {
            case 'l' -> readList(Integer.parseInt(rest), lines);
            case 'n' -> new BigDecimal(rest);
            case 's' -> unescaped(rest);
            case 't' -> true;
            case 'f' -> false;
            default -> null;
        };
    }

    /** Throws IllegalArgumentException or ArithmeticException if it does not fit. */
    static Object convert(Object value, Type type) {
        Class<?> wanted = classOf(type);
        if (value == null && !wanted.isPrimitive()) {
            return null;
        }
        if (value instanceof String text && wanted == char[].class) {
            return text.toCharArray();
        }
        if (value instanceof List<?> items) {
            return wanted.isArray() ? arrayOf(items, type) : collectionOf(items, type);
        }
        Class<?> boxed = MethodType.methodType(wanted).wrap().returnType();
        Object converted = value instanceof BigDecimal number ? numberAs(number, boxed) : value;
        if (boxed == Character.class && value != null && value.toString().length() == 1) {
            converted = value.toString().charAt(0);
        }
        if (!boxed.isInstance(converted)) {
            throw new IllegalArgumentException();
        }
        return converted;
    }

    private static List<Object> readList(int length, Iterator<String> lines) {
        List<Object> items = new ArrayList<>();
        while (items.size() < length) {
            items.add(read(lines));
        }
        return items;
    }

    private static String unescaped(String text) {
        StringBuilder letters = new StringBuilder();
        for (int at = 0; at < text.length(); at++) {
            boolean isEscaped = text.charAt(at) == '\\';
            at += isEscaped ? 1 : 0;
            letters.append(isEscaped && text.charAt(at) == 'n' ? '\n' : text.charAt(at));
        }
        return letters.toString();
    }

    private static Class<?> classOf(Type type) {
        if (type instanceof ParameterizedType generic) {
            return classOf(generic.getRawType());
        }
        if (type instanceof GenericArrayType array) {
            return classOf(array.getGenericComponentType()).arrayType();
        }
        return type instanceof Class<?> plain ? plain : Object.class;
    }

    private static Object numberAs(BigDecimal number, Class<?> type) {
        if (type == Boolean.class && (number.signum() == 0 || number.equals(BigDecimal.ONE))) {
            return number.signum() != 0;
        }
        if (type == BigInteger.class) {
            return number.toBigIntegerExact();
        }
        return switch (type.getSimpleName()) {
            case "Long" -> number.longValueExact();
            case "Short" -> number.shortValueExact();
            case "Byte" -> number.byteValueExact();
            case "Double" -> number.doubleValue();
            case "Float" -> number.floatValue();
            case "BigDecimal" -> number;
            default -> number.intValueExact();
        };
    }

    private static Object arrayOf(List<?> items, Type type) {
        Type itemType = type instanceof GenericArrayType generic
                ? generic.getGenericComponentType() : classOf(type).getComponentType();
        Object array = Array.newInstance(classOf(itemType), items.size());
        for (int at = 0; at < items.size(); at++) {
            Array.set(array, at, convert(items.get(at), itemType));
        }
        return array;
    }

    private static Object collectionOf(List<?> items, Type type) {
        Type itemType = type instanceof ParameterizedType generic
                ? generic.getActualTypeArguments()[0] : Object.class;
        List<Collection<Object>> kinds = List.of(
                new ArrayList<>(), new LinkedList<>(), new ArrayDeque<>(), new HashSet<>(), new TreeSet<>());
        for (Collection<Object> collection : kinds) {
            if (classOf(type).isInstance(collection)) {
                for (Object item : items) {
                    collection.add(convert(item, itemType));
                }
                return collection;
            }
        }
        throw new IllegalArgumentException();
    }
}
