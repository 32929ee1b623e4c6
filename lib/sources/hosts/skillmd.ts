import * as z from "zod";
import { stringify } from "yaml";
import { LIMITS } from "@/lib/model/limits";
import type { Origin } from "@/lib/model/package";
import { FILE_LIMITS } from "../download-limits";
import type { FetchContext } from "../fetch-context";
import { canonicalHistoryKey } from "../history-key";
import { shellCommand } from "../install-command";
import { hexDigest } from "../pace";
import { getBytes, parseJson, unexpectedReplyError } from "../replies";
import { checkFileCount } from "../skill-limits";
import type { Snapshot } from "../snapshot";
import { quoted, type Note, type SourceRequest } from "../source";
import { addEntry } from "../tree/entry-list";
import { fileOf, FileTree, type TreeEntry } from "../tree/file-tree";
import { loneMainFile, ONLY_MAIN_FILE } from "../tree/lone-main-file";
import { safePath } from "../tree/paths";
import { UNPINNED_COMMAND } from "./download";
import { digestMismatchError } from "./well-known-skill";

const text = z.string().nullish().catch(null);
const listingSchema = z.object({
  raw_md: text,
  type: text,
  source_repo: text,
  commit_sha: text,
  description: text,
  body_md: text,
  license: text,
});
const bundleFileSchema = z.object({ path: z.string(), sha256: text, content_base64: text, source_url: text });
const bundleSchema = z.object({ files: z.array(bundleFileSchema) });
/** The registry's own installer takes files from no other host. */
const TRUSTED_FILE_URL = /^https:\/\/(?:raw|gist)\.githubusercontent\.com\//;
/** Base64 adds a third. */
const MAX_BUNDLE_BYTES = LIMITS.skillBytes * 1.4;

function bundledFile(file: z.infer<typeof bundleFileSchema>, { http }: FetchContext): TreeEntry {
  const { path, sha256, content_base64: inline, source_url: url } = file;
  if (typeof inline !== "string" && !TRUSTED_FILE_URL.test(url ?? ""))
    return { kind: "absent", reason: "not-downloaded" };
  return {
    kind: "file",
    async read() {
      const bytes =
        typeof inline === "string" ? Buffer.from(inline, "base64") : await getBytes(http, url ?? "", FILE_LIMITS);
      if (bytes && sha256 && (await hexDigest("sha256", [bytes])) !== sha256.replace(/^sha256:/, "").toLowerCase()) {
        throw digestMismatchError(path);
      }
      return bytes;
    },
  };
}

function bundleEntries(bytes: Uint8Array, context: FetchContext): Map<string, TreeEntry> {
  const bundle = parseJson(bytes, bundleSchema);
  if (!bundle) throw unexpectedReplyError("skillmd.com", "sent a bundle that cannot be read");
  checkFileCount(bundle.files.length);
  const entries = new Map<string, TreeEntry>();
  for (const file of bundle.files) addEntry(entries, safePath(file.path), bundledFile(file, context));
  return entries;
}

/** Null when the registry has no such skill. */
export async function openSkillmd({ source, notes }: SourceRequest, context: FetchContext): Promise<Snapshot | null> {
  const { http, share, control } = context;
  const slug = source.skills?.[0] ?? "";
  const name = `${source.owner}/${slug}`;
  control.onProgress?.({ step: "fetch", message: `Downloading ${name} from SkillMD` });
  const get = (route: string): Promise<Uint8Array | null> => {
    const url = `https://api.skillmd.com/api/skills/${name}${route}`;
    return share(`file ${url}`, control, ({ signal }) =>
      getBytes(http, url, { ...FILE_LIMITS, maxBytes: MAX_BUNDLE_BYTES, signal }),
    );
  };
  const reply = await get("");
  const listing = reply && parseJson(reply, listingSchema);
  const bundle = listing?.type === "pack" ? await get("/bundle?format=json") : null;
  const remarks: Note[] = [...notes, UNPINNED_COMMAND];

  let main = listing?.raw_md ? Buffer.from(listing.raw_md) : bundle ? null : await get("/raw");
  if (!main && !bundle && listing?.body_md) {
    main = Buffer.from(
      `---\n${stringify({ name: slug, description: listing.description, license: listing.license ?? undefined })}---\n\n${listing.body_md}`,
    );
    remarks.push({
      code: "frontmatter-rebuilt",
      message: "The registry lacks the original file, so its frontmatter was rebuilt from the listing.",
    });
  }
  const mayLackFiles = !bundle && (!listing || listing.type === "pack");
  const entries = bundle
    ? bundleEntries(bundle, context)
    : main && (mayLackFiles ? loneMainFile(main) : new Map<string, TreeEntry>());
  if (!entries) return null;
  if (main && new FileTree(entries).skillFolders.size === 0) entries.set("SKILL.md", fileOf(main));
  if (mayLackFiles) remarks.push(ONLY_MAIN_FILE);
  if (listing?.source_repo) {
    const message = `This is the registry's copy of a skill from ${quoted(listing.source_repo)}, and may differ from the author's.`;
    remarks.push({ code: "republished-copy", message });
  }

  const page = `https://skillmd.com/skills/${name}`;
  const historyKey = canonicalHistoryKey(`skillmd.com/${name}`);
  const origin: Origin = {
    kind: "skillmd",
    label: `${name} on SkillMD`,
    url: page,
    commit: /^[\da-f]{40}$/.exec(listing?.commit_sha ?? "")?.[0],
    digest: `sha256:${await hexDigest("sha256", [bundle ?? main ?? new Uint8Array()])}`,
    installCommand: shellCommand("npx", "skillmds", "add", name),
    checkAgainInput: page,
    historyKey,
    isDefaultHead: true,
    notes: remarks,
  };
  return {
    tree: new FileTree(entries),
    origin,
    originOf: ({ folder }) => (folder ? { historyKey: `${historyKey}/${folder}` } : {}),
  };
}
