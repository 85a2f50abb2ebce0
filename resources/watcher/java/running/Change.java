package gridstep.running;

/** What a statement may do to an array, a collection or an object. */
public enum Change {
    /** Of one item or one field. */
    REPLACE,
    INSERT,
    REMOVE,
    ADD_FIRST,
    ADD_LAST,
    TAKE_FIRST,
    TAKE_LAST,
    /** Of one key of a set or a map, which may come, go or get another value. */
    KEY,
    ANY
}
