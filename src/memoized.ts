/**
 * A function that works out its result once for each argument. An object's result goes when the object does, and
 * any other stays, so texts must come from a small set, such as the codes of languages.
 */
export function memoized<Key extends string | object, Result>(
  compute: (key: Key) => Result,
): (key: Key) => Result {
  const ofTexts = new Map<Key, Result>();
  const ofObjects = new WeakMap<object, Result>();
  return (key) => {
    const results = (typeof key === "string" ? ofTexts : ofObjects) as Map<Key, Result>;
    const known = results.get(key);
    if (known !== undefined || results.has(key)) return known as Result;
    const result = compute(key);
    results.set(key, result);
    return result;
  };
}
