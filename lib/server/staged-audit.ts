import { isUtf8 } from "node:buffer";
import { skillMemory } from "@/lib/capacity/memory";
import { maskSecrets } from "@/lib/security/mask";
import type { CollectionEntry } from "@/lib/engine/engine";
import { SkillbentoError } from "@/lib/model/errors";
import type { Options } from "@/lib/model/options";
import type { FoundSkill, Origin, PackageFile, SkillPackage } from "@/lib/model/package";
import type { Plugin } from "@/lib/model/plugin";
import type { RunControl } from "@/lib/model/progress";
import { MEGABYTE } from "@/lib/model/sizes";
import { decodeText, looksBinary } from "@/lib/skill/decode";
import { HEADER_BYTES } from "@/lib/sources/discovery/skill-header";
import { pace } from "@/lib/sources/pace";
import { readPaste } from "@/lib/sources/pasted-skill";
import type { Context, Submission } from "./context";
import { KEPT_TEXT_BYTES, withKeptText } from "./kept-text";

/**
 * An audit that waits as a job, with nothing stored that its reports would not hold. Masking a skill first would
 * change its findings and hashes. So a skill with a secret or a binary file is evaluated before it is stored, and only
 * the others wait as text. Each is a part of the job, named by its place in `skills`.
 */
export interface StagedAudit {
  origin: Origin;
  options: Options;
  /** When the source was read, so that a job that waits long cannot make an old commit the latest. */
  requestedAt: string;
  skills: { name: string; path: string; isEvaluated: boolean }[];
  /** Evaluated before the job waits, so that their files need not be stored. */
  plugins?: Plugin[];
}

type TextPackage = Omit<SkillPackage, "files"> & { files: (Omit<PackageFile, "bytes"> & { text: string })[] };

/** Parts share a transaction up to either bound. */
const BATCH_PARTS = 100;
const BATCH_BYTES = 4 * MEGABYTE;
/** Searching a larger file here would hold up other requests. A worker does it instead. */
const LARGEST_SEARCHED_FILE = MEGABYTE;

/** A link or command with no secret in it. A query string may be one, as in a signed address. */
export function canWaitAsItIs(text: string): boolean {
  return "source" in readPaste(text) && !/\?[\w%.-]{1,100}=/.test(text) && maskSecrets(text) === text;
}

async function asPlainText(skill: SkillPackage): Promise<TextPackage | null> {
  if (skill.files.reduce((sum, { bytes }) => sum + bytes.length, 0) > KEPT_TEXT_BYTES) return null;
  const files: TextPackage["files"] = [];
  for (const { bytes, ...file } of skill.files) {
    if (bytes.length > LARGEST_SEARCHED_FILE || !isUtf8(bytes) || looksBinary(bytes)) return null;
    const { text } = decodeText(bytes);
    if (maskSecrets(text) !== text) return null;
    files.push({ ...file, text: Buffer.from(bytes).toString() });
    await pace();
  }
  return { ...skill, files };
}

export async function stageAudit(
  { store, engine }: Context,
  key: string,
  { input, options }: Submission,
  control: RunControl,
): Promise<StagedAudit> {
  const requestedAt = new Date().toISOString();
  const listing = await engine.find(input, "all", control);
  const { origin, skills } = listing;
  let batch: [string, unknown][] = [];
  let bytes = 0;
  async function save(index: number, part: unknown, files: { text: string }[]): Promise<void> {
    batch.push([String(index), part]);
    bytes += files.reduce((sum, { text }) => sum + text.length, 0);
    if (batch.length < BATCH_PARTS && bytes < BATCH_BYTES) return;
    await store.jobParts.save(key, batch);
    [batch, bytes] = [[], 0];
  }

  const evaluatedNow = new Map<number, FoundSkill>();
  for (const [index, found] of skills.entries()) {
    control.signal?.throwIfAborted();
    // One that does not load gets its error from the engine, as in any audit.
    const plain = await skillMemory.during(() => found.load().then(asPlainText, () => null));
    if (plain) await save(index, plain, plain.files);
    else evaluatedNow.set(index, found);
  }
  for await (const entry of evaluateSome(engine, { origin, options }, evaluatedNow, control.signal)) {
    const kept = "result" in entry ? { ...entry, result: withKeptText(entry.result) } : entry;
    await save(entry.index, kept, "result" in kept ? kept.result.files : []);
  }
  await store.jobParts.save(key, batch);
  const listed = skills.map(({ name, path }, index) => ({ name, path, isEvaluated: evaluatedNow.has(index) }));
  return {
    origin,
    options,
    requestedAt,
    skills: listed,
    plugins: await engine.evaluatePlugins(listing, { signal: control.signal }),
  };
}

/** Each entry keeps its place in the whole collection. */
async function* evaluateSome(
  engine: Context["engine"],
  { origin, options }: Pick<StagedAudit, "origin" | "options">,
  skills: Map<number, FoundSkill>,
  signal?: AbortSignal,
): AsyncGenerator<CollectionEntry> {
  const places = [...skills.keys()];
  for await (const entry of engine.evaluateAll({ origin, skills: [...skills.values()] }, options, { signal })) {
    yield { ...entry, index: places[entry.index] ?? entry.index };
  }
}

export async function* entriesOfStaged(
  { store, engine }: Context,
  key: string,
  audit: StagedAudit,
  { signal, onProgress }: RunControl,
): AsyncGenerator<CollectionEntry> {
  let fault: unknown;
  async function partAt<Part>(index: number): Promise<Part> {
    try {
      const part = await store.jobParts.get(key, String(index));
      if (part === undefined) throw new SkillbentoError("job-interrupted", 500, "The upload is gone. Send it again.");
      return part as Part;
    } catch (error) {
      fault = error;
      throw error;
    }
  }
  async function load(index: number): Promise<SkillPackage> {
    const { files, ...skill } = await partAt<TextPackage>(index);
    return { ...skill, files: files.map(({ text, ...file }) => ({ ...file, bytes: Buffer.from(text) })) };
  }
  async function readOpening(index: number): Promise<Uint8Array> {
    const { files, mainFile } = await partAt<TextPackage>(index);
    return Buffer.from(files.find(({ path }) => path === mainFile)?.text.slice(0, HEADER_BYTES) ?? "");
  }

  const waiting = new Map<number, FoundSkill>();
  for (const [index, { name, path, isEvaluated }] of audit.skills.entries()) {
    if (isEvaluated) yield await partAt<CollectionEntry>(index);
    else waiting.set(index, { name, path, load: () => load(index), readOpening: () => readOpening(index) });
  }
  const total = audit.skills.length;
  let done = total - waiting.size;
  for await (const entry of evaluateSome(engine, audit, waiting, signal)) {
    // The engine would put a lost database down to the skill that was loading.
    if (fault !== undefined) throw fault;
    onProgress?.({ step: "analyse", message: `Checked ${++done} of ${total} skills`, done, total });
    yield entry;
  }
}
