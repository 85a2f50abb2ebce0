package gridstep.judge;

/** The pair that online judges supply, as JavaFX once did. */
public record Pair<K, V>(K key, V value) {
    public K getKey() {
        return key;
    }

    public V getValue() {
        return value;
    }

    @Override
    public String toString() {
        return key + "=" + value;
    }
}
