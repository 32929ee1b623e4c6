import { readFile } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import path from "node:path";
import { SkillbentoError } from "@/lib/model/errors";
import { encode, encodingFor, sendEncoded } from "./compression";

export type SendAsset = (request: IncomingMessage, response: ServerResponse, name: string) => Promise<void>;

const FILE_NAME = /^[\w-]+\.(js|css|woff2)$/;
const TYPES: Record<string, string> = {
  js: "text/javascript; charset=utf-8",
  css: "text/css; charset=utf-8",
  woff2: "font/woff2",
};
/** A script's or a stylesheet's name holds a hash of its content. */
const CACHE_CONTROL = "public, max-age=31536000, immutable";

const unknownAsset = (): SkillbentoError =>
  new SkillbentoError("not-found", 404, "This version has no such file. Reload the page that asked for it.");

/** Serves the report page's scripts and styles, and the fonts. Each is read and compressed once. */
export function serveAssets(folder: string): SendAsset {
  const bodies = new Map<string, Promise<Buffer>>();
  return async (request, response, name) => {
    const extension = FILE_NAME.exec(name)?.[1] ?? "";
    const type = TYPES[extension];
    if (!type) throw unknownAsset();
    const encoding = extension === "woff2" ? "identity" : encodingFor(request);
    // Where the file system ignores case, one file would otherwise be kept under countless names.
    const key = `${encoding} ${name.toLowerCase()}`;
    const loading =
      bodies.get(key) ?? readFile(path.join(folder, name)).then((file) => encode(file, encoding, "small"));
    bodies.set(key, loading);
    const body = await loading.catch((error: NodeJS.ErrnoException) => {
      bodies.delete(key);
      throw error.code === "ENOENT" || error.code === "ENAMETOOLONG" ? unknownAsset() : error;
    });
    sendEncoded(response, { "content-type": type, "cache-control": CACHE_CONTROL }, encoding, body);
  };
}
