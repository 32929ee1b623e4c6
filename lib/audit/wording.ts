const ITEMS_LISTED = 6;

export function formatCount(count: number): string {
  return count.toLocaleString("en-US");
}

export function plural(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function listOf(items: string[]): string {
  return new Intl.ListFormat("en-GB").format(items);
}

export function shortList(items: string[]): string {
  const rest = items.length - ITEMS_LISTED;
  return items.slice(0, ITEMS_LISTED).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}
