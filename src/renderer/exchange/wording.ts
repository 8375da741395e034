export const fileNameOf = (path: string) => path.split(/[\\/]/).findLast(Boolean) ?? path;

export const listed = (items: string[]) => new Intl.ListFormat("en-GB").format(items);

/** Choices for a `Select`, from each value's label. */
export const optionsOf = <Value extends string>(labels: Record<Value, string>) =>
  (Object.entries(labels) as [Value, string][]).map(([value, label]) => ({ value, label }));

/** A list with some items in it, or out of it. */
export function toggled<Item>(list: Item[], items: Item[], isIn: boolean): Item[] {
  const changing = new Set(items);
  const others = list.filter((item) => !changing.has(item));
  return isIn ? [...others, ...items] : others;
}
