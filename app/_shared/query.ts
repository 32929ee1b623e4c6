export type Query = Record<string, string | string[] | undefined>;

export function firstOf(query: Query, name: string): string | undefined {
  return [query[name]].flat()[0];
}

export function searchParamsOf(query: Query): URLSearchParams {
  return new URLSearchParams(
    Object.entries(query).flatMap(([name, values]) => [values ?? []].flat().map((value) => [name, value])),
  );
}

/** Pages get their path's segments still encoded. One that is not valid percent-encoding is taken as it stands. */
export function decodeSegment(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}
