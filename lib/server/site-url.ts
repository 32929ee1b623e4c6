import { getServices } from "./services";

/** The base of share links, without a trailing slash: the public URL, or else the address that the request came to. */
export function siteUrl(headers: Pick<Headers, "get">): string {
  const { publicUrl, port } = getServices().settings;
  return publicUrl ?? URL.parse(`http://${headers.get("host") ?? ""}`)?.origin ?? `http://127.0.0.1:${port}`;
}
