export type Query = Record<string, string | string[] | undefined>;

export function firstOf(query: Query, name: string): string | undefined {
  return [query[name]].flat()[0];
}
