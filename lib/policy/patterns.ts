import picomatch from "picomatch";
import { sourceAddress } from "./source-address";

function tidy(path: string): string {
  return path
    .normalize("NFC")
    .replaceAll("\\", "/")
    .replace(/^\.?\//, "")
    .replace(/\/$/, "");
}

/** A pattern is also tried as plain text, since a folder may be called `[id]`. `!` negates nothing. */
export function matchesGlob(pattern: string, text: string): boolean {
  const [glob, path] = [tidy(pattern), tidy(text)];
  return glob !== "" && (glob === path || picomatch.isMatch(path, glob, { dot: true, nonegate: true }));
}

/** Whether the pattern names this path or a folder above it. */
export function coversPath(pattern: string, path: string): boolean {
  const segments = path.split("/");
  return segments.some((_segment, index) => matchesGlob(pattern, segments.slice(0, index + 1).join("/")));
}

/** `*.example.com` covers the subdomains at any depth, and not `example.com` itself. */
export function coversHost(pattern: string, host: string): boolean {
  const allowed = pattern.toLowerCase().replace(/^https?:\/\/|\/$/g, "");
  return allowed.startsWith("*") ? host.endsWith(allowed.slice(1)) : host === allowed;
}

export function coversSource(pattern: string, source: string): boolean {
  return coversPath(sourceAddress(pattern), source);
}
