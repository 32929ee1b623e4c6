import { sourceMemory } from "@/lib/capacity/memory";
import { SkillbentoError } from "@/lib/model/errors";
import type { Origin } from "@/lib/model/package";
import { describeSize, MEGABYTE } from "@/lib/model/sizes";
import type { HttpReply } from "@/lib/net/http-client";
import { digested } from "../archive/digested";
import { unwrap } from "../archive/open-archive";
import { BYTES_PER_ENTRY, readTar, type Archive, type Reopen } from "../archive/read-tar";
import { readZip } from "../archive/read-zip";
import { formatOf, peek } from "../archive/sniff";
import { ARCHIVE_LIMITS } from "../download-limits";
import type { FetchContext, PinnedTree } from "../fetch-context";
import { skillsAddCommand } from "../install-command";
import { percentDecoded } from "../parse/segments";
import { startsLikeSkill } from "../pasted-skill";
import { firstOf, isFound, notFoundError, unexpectedReplyError } from "../replies";
import { checkMainFileSize, limitError } from "../skill-limits";
import type { Snapshot } from "../snapshot";
import type { Note } from "../source";
import { fileOf, FileTree } from "../tree/file-tree";

export interface Download extends PinnedTree {
  /** The folder that held everything in an archive. */
  wrapper: string | null;
  /** Set when the download was no archive. The tree then has it as its SKILL.md. */
  file?: Uint8Array;
}

/** A zip's index is at its end, so unlike a tar it has to be held whole. */
const MAX_ZIP_BYTES = 128 * MEGABYTE;

export const UNPINNED_COMMAND: Note = {
  code: "command-not-pinned",
  message: "This source cannot be pinned: the command installs whatever the address serves at the time.",
};

export function notesOnScheme(url: string): Note[] {
  const message = "This was fetched over unencrypted http, so it could have been changed on the way.";
  return url.startsWith("http:") ? [{ code: "unencrypted", message }] : [];
}

function checkZipSize(bytes: number): void {
  if (bytes <= MAX_ZIP_BYTES) return;
  throw limitError(
    "download-too-large",
    `The zip is over the limit of ${describeSize(MAX_ZIP_BYTES)}. Link to a tar.gz or to the repository instead.`,
  );
}

async function collect(stream: AsyncIterable<Uint8Array>, check: (bytes: number) => void): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of stream) {
    check((bytes += chunk.length));
    // Joining the chunks needs as much again, for a moment.
    sourceMemory.hold(2 * chunk.length, "busy");
    chunks.push(chunk);
  }
  sourceMemory.hold(-bytes);
  return Buffer.concat(chunks);
}

const isWebPage = (bytes: Uint8Array): boolean =>
  /^\s*<(?:!doctype|html|head|\?xml)/i.test(Buffer.from(bytes.subarray(0, 200)).toString());

async function readDownload(
  reply: HttpReply<AsyncIterable<Uint8Array>>,
  reopen: (digest: string) => Reopen,
): Promise<Download> {
  const hashing = digested(reply.body);
  const { head, whole } = await peek(hashing.stream);
  const format = formatOf(head);
  if (format === "other") {
    const file = isWebPage(head) ? head : await collect(whole, checkMainFileSize);
    const tree = new FileTree(new Map([["SKILL.md", fileOf(file)]]));
    return { tree, file, wrapper: null, weight: file.length + BYTES_PER_ENTRY, digest: hashing.digest() };
  }
  if (format === "zip") checkZipSize(Number(reply.headers["content-length"] ?? 0));
  const archive: Archive =
    format === "zip"
      ? await readZip(await collect(whole, checkZipSize))
      : await readTar(whole, (read) => reopen(digest)(read));
  const digest: string = hashing.digest();
  const { entries, wrapper } = await unwrap(archive.entries);
  return { tree: new FileTree(entries), wrapper, weight: archive.weight, digest };
}

/** A file or an archive of any kind, told apart by its content. Null when there is nothing at the address. */
export function download(url: string, { http, share, control }: FetchContext): Promise<Download | null> {
  const reopen =
    (digest: string): Reopen =>
    (read) =>
      http.stream(url, ARCHIVE_LIMITS, async ({ body }) => {
        const again = digested(body);
        await read(again.stream);
        if (again.digest() !== digest)
          throw unexpectedReplyError(new URL(url).host, "changed the archive while it was being read");
      });
  return share(`download ${url}`, control, ({ signal }) =>
    http.stream(url, { ...ARCHIVE_LIMITS, signal }, async (reply) =>
      isFound(reply) ? readDownload(reply, reopen) : null,
    ),
  );
}

/** Sites answer unknown addresses with a page and status 200. A `.md` that is not one counts even without frontmatter. */
export function holdsSkill({ file }: Download, url: string): boolean {
  if (!file || startsLikeSkill(file)) return true;
  return /\.md$/i.test(new URL(url).pathname) && !isWebPage(file);
}

/** A query string may be a signed link's secret, so an address that has one is neither stored nor repeated. */
export function downloadSnapshot(
  address: string,
  { tree, digest, wrapper, file, weight }: Download,
  notes: Note[],
): Snapshot {
  const url = new URL(address);
  const shown = url.origin + url.pathname;
  const isRepeatable = url.search === "";
  const lone = {
    code: "single-file",
    message: "This link is to one file. Any files beside it are neither checked nor installed from it.",
  };
  const origin: Origin = {
    kind: "url",
    label: url.host + percentDecoded(url.pathname).replace(/\/$/, ""),
    url: url.protocol === "https:" ? shown : undefined,
    digest,
    installCommand: isRepeatable ? skillsAddCommand(shown) : undefined,
    checkAgainInput: isRepeatable ? shown : undefined,
    isDefaultHead: false,
    notes: [...notes, ...(file ? [lone] : []), ...notesOnScheme(address), ...(isRepeatable ? [UNPINNED_COMMAND] : [])],
  };
  return { tree, origin, rootName: wrapper, weight };
}

export async function openDownload(url: string, notes: Note[], context: FetchContext): Promise<Snapshot> {
  const { host, pathname } = new URL(url);
  context.control.onProgress?.({ step: "fetch", message: `Downloading from ${host}` });
  // GitHub shows a page at a blob link and redirects a raw one, so the file's own address is tried first.
  const direct = url.replace(
    /^https?:\/\/(?:www\.)?github\.com(\/[^/]+\/[^/]+)\/(?:blob|raw)\//,
    "https://raw.githubusercontent.com$1/",
  );
  const found = await firstOf([...new Set([direct, url])].map((address) => () => download(address, context)));
  if (!found) throw notFoundError(host + pathname);
  if (holdsSkill(found, url)) return downloadSnapshot(url, found, notes);
  const message = `${host + pathname} is neither a SKILL.md nor a zip or tar archive. Use the file's direct link, or upload it.`;
  throw new SkillbentoError("no-skill", 422, message);
}
