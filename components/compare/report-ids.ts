const REPORT_LINK = /^(?:https?:\/\/([^/\s]+))?\/r\/([\w-]+)\/?(?:[?#]\S*)?$/;

/** The id in a link to a report on this site. Any other text is a skill to check. */
export function reportIdIn(text: string, host: string): string | null {
  const [, linkHost = host, id = null] = REPORT_LINK.exec(text.trim()) ?? [];
  return linkHost === host ? id : null;
}

function listedIds(query: URLSearchParams): string[] {
  const ids = query.getAll("ids").flatMap((list) => list.split(","));
  return ids.map((id) => id.trim()).filter(Boolean);
}

export function idsFrom(query: URLSearchParams): string[] {
  return [...new Set(listedIds(query))];
}

export function repeatsReport(query: URLSearchParams): boolean {
  return idsFrom(query).length < listedIds(query).length;
}

export function compareLink(ids: string[]): string {
  return ids.length === 0 ? "/compare" : `/compare?ids=${ids.map(encodeURIComponent).join(",")}`;
}
