/** `https://HOST/PATH` as `MIRROR/HOST/PATH`. */
export function throughMirror(url: URL, mirror: string): URL {
  return new URL(`${mirror}/${url.host}${url.pathname}${url.search}`);
}

/** A mirror may pass a redirect on as it came or rewrite it to point at itself. This gives the outside address. */
export function outsideLocation(location: string, from: URL, mirror: string): string {
  const ownPath = `${new URL(mirror).pathname.replace(/\/$/, "")}/`;
  if (location.startsWith(`${ownPath}${from.host}/`)) return `https://${location.slice(ownPath.length)}`;
  return location.startsWith(`${mirror}/`) ? `https://${location.slice(mirror.length + 1)}` : location;
}
