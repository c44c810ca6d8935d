/** Groups keep the order in which their keys first appear. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The groups alone. A key may be a list of values. */
export function groupsOf<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Item[][] {
  const joined = (key: unknown): unknown => (Array.isArray(key) ? key.join("\n") : key);
  return [...groupBy(items, (item) => joined(keyOf(item))).values()];
}

/** The value that occurs most often. Of values that tie, the one that appears first wins. */
export function commonest<Value>(values: Iterable<Value>): { value: Value; count: number } | undefined {
  let most: { value: Value; count: number } | undefined;
  for (const [value, group] of groupBy(values, (one) => one))
    if (group.length > (most?.count ?? 0)) most = { value, count: group.length };
  return most;
}

/** The items that pass a test, and those that do not. */
export function partition<Item>(items: Iterable<Item>, passes: (item: Item) => boolean): [Item[], Item[]] {
  const passing: Item[] = [];
  const others: Item[] = [];
  for (const item of items) (passes(item) ? passing : others).push(item);
  return [passing, others];
}

export function unique<Item>(items: Iterable<Item>): Item[] {
  return [...new Set(items)];
}

export function range(length: number): number[] {
  const numbers: number[] = [];
  for (let index = 0; index < length; index++) numbers.push(index);
  return numbers;
}

/** Indexes a list where the caller knows that the item exists. */
export function itemAt<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${items.length}`);
  return item;
}

export async function collect<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const collected: Item[] = [];
  for await (const item of items) collected.push(item);
  return collected;
}
