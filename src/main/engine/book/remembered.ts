/** A function of a World or a sentence, worked out once for each. Neither ever changes, so an edit costs only its scene. */
export function remembered<Key extends object, Rest extends unknown[], Value>(
  work: (key: Key, ...rest: Rest) => Value,
) {
  const known = new WeakMap<Key, Value>();
  return (key: Key, ...rest: Rest): Value => {
    if (!known.has(key)) known.set(key, work(key, ...rest));
    return known.get(key)!;
  };
}
