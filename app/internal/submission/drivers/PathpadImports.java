package pathpad;

import java.util.AbstractMap;

/** What LeetCode offers beyond the standard library. */
public class PathpadImports {
    public static class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
        public Pair(K key, V value) {
            super(key, value);
        }
    }
}
