import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { Header } from "tar/header";
import { Pax } from "tar/pax";

type FileSpec =
  | string
  | Uint8Array
  | { link: string }
  | { submodule: string }
  /** `archived` is what `git archive` writes instead: other content (export-subst), or nothing (export-ignore). */
  | { content: string | Uint8Array; executable?: boolean; archived?: string | null };
export type Files = Record<string, FileSpec>;

export function describeFile(spec: FileSpec) {
  if (typeof spec === "string" || spec instanceof Uint8Array) return { mode: "100644", bytes: Buffer.from(spec) };
  if ("link" in spec) return { mode: "120000", bytes: Buffer.from(spec.link) };
  if ("submodule" in spec) return { mode: "160000", bytes: Buffer.alloc(0) };
  return { mode: spec.executable ? "100755" : "100644", bytes: Buffer.from(spec.content), archived: spec.archived };
}

export const TAR_END = Buffer.alloc(1024);
const tarPadding = (size: number) => Buffer.alloc(-size & 511);

export function tarHeader(path: string, size: number, fields: Record<string, unknown> = {}) {
  const header = new Header({ path, size, mode: 0o644, type: "File", mtime: new Date(0), ...fields });
  const block = Buffer.alloc(512);
  const needsPax = header.encode(block);
  return needsPax ? Buffer.concat([new Pax({ path, linkpath: header.linkpath }).encode(), block]) : block;
}

export function tarEntry(path: string, spec: FileSpec, mtime = new Date(0)) {
  const { mode, bytes, archived } = describeFile(spec);
  if (archived === null) return Buffer.alloc(0);
  if (mode === "120000") return tarHeader(path, 0, { type: "SymbolicLink", linkpath: bytes.toString() });
  if (mode === "160000") return tarHeader(`${path}/`, 0, { type: "Directory" });
  const content = archived === undefined ? bytes : Buffer.from(archived);
  const header = tarHeader(path, content.length, { mode: mode === "100755" ? 0o775 : 0o664, mtime });
  return Buffer.concat([header, content, tarPadding(content.length)]);
}

/** As `git archive` begins. */
export function commitHeader(commit: string) {
  const record = Buffer.from(`52 comment=${commit}\n`);
  const header = tarHeader("pax_global_header", record.length, { type: "GlobalExtendedHeader" });
  return Buffer.concat([header, record, tarPadding(record.length)]);
}

export function tarOf(files: Files, { prefix = "", commit = "", date = new Date(0) } = {}) {
  const entries = Object.entries(files).map(([path, spec]) => tarEntry(prefix + path, spec, date));
  return Buffer.concat([...(commit ? [commitHeader(commit)] : []), ...entries, TAR_END]);
}

export const tarGzOf = (...parameters: Parameters<typeof tarOf>) => gzipSync(tarOf(...parameters), { level: 1 });

export function zipOf(files: Files) {
  const entries = Object.entries(files).map(([path, spec]) => {
    const { mode, bytes } = describeFile(spec);
    return [path, [bytes, { os: 3, attrs: (parseInt(mode, 8) << 16) >>> 0 }]];
  });
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}
