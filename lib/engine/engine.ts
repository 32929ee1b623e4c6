import { availableParallelism } from "node:os";
import { isBusy, whenNotBusy } from "@/lib/capacity/busy";
import { skillMemory } from "@/lib/capacity/memory";
import type { AnalysedSkill, AnalysisCache, AnalysisOptions, EvaluatedSkill } from "@/lib/model/analysis";
import type { Benchmark } from "@/lib/model/benchmark";
import { notTested } from "@/lib/model/benchmark-messages";
import { isSkillbentoError, messageOf } from "@/lib/model/errors";
import type { Options } from "@/lib/model/options";
import { DEFAULT_OPTIONS } from "@/lib/model/default-options";
import type { FoundSkill, Origin, SkillInput, SkillListing, SkillPackage } from "@/lib/model/package";
import type { Plugin } from "@/lib/model/plugin";
import type { RunControl } from "@/lib/model/progress";
import type { HttpClient } from "@/lib/net/http-client";
import { answerOf } from "@/lib/scoring/answer";
import { createSkillTester, type SkillTester } from "@/lib/skilltester/client";
import { chooseSkill } from "@/lib/sources/choose-skill";
import type { Scope } from "@/lib/sources/discovery/select-skills";
import { createSources } from "@/lib/sources/sources";
import { inThreadAnalyser, type Analyser } from "./analyser";
import { assemble } from "./assemble";
import { analysisKey, fingerprintOf } from "./fingerprint";
import { inCompletionOrder } from "./in-completion-order";
import { adviseOnNeighbours, neighboursAmong, neighboursInCollection } from "./neighbours";
import { createPluginEvaluator, withPlugin } from "./plugins";
import { createWorkerPool } from "./worker-pool";

export type CollectionEntry = { index: number; name: string; path: string } & (
  { result: EvaluatedSkill } | { error: { code: string; message: string } }
);

type Lookup = SkillTester["lookup"];

export interface Engine {
  find(input: SkillInput, scope: Scope, control?: RunControl): Promise<SkillListing>;
  /** `skill` is the path or name that chooses among several. */
  evaluate(input: SkillInput, options: Options, control?: RunControl & { skill?: string }): Promise<EvaluatedSkill>;
  evaluatePackage(skill: SkillPackage, options: Options, control?: RunControl): Promise<EvaluatedSkill>;
  /** One skill of a listing, with the plugin that the listing's command would install beside it. */
  evaluateFound(found: FoundSkill, options: Options, control?: RunControl): Promise<EvaluatedSkill>;
  /** A listing's plugins. Their answers count their skills, so it is quickest after `evaluateAll`. */
  evaluatePlugins(listing: SkillListing, control?: RunControl): Promise<Plugin[]>;
  /** In order of completion. A skill that fails becomes an entry with an error, and never stops the rest. */
  evaluateAll(listing: SkillListing, options: Options, control?: RunControl): AsyncIterable<CollectionEntry>;
  /** SkillTester's status alone. A skill that cannot be resolved is `not-tested`. */
  lookup(text: string, control?: RunControl): Promise<Benchmark>;
  /** Plans the mechanical repairs, and writes nothing. */
  repairSkill: Analyser["repairSkill"];
  skilltester: SkillTester;
  close(): Promise<void>;
}

export interface EngineDeps {
  http: HttpClient;
  cache?: AnalysisCache;
  /** Processes for analysis; 0 keeps it in this one. */
  workers?: number;
  /** Flags for the workers' Node. */
  nodeFlags?: string[];
  /** Spares copying every text file back from the workers. Not for use with a cache. */
  omitsFiles?: boolean;
  /** Whether a model is set up, so that a report need not say how to set one. */
  hasModel?: boolean;
}

/** Looking up a skill that was not fetched would disclose its name, so that is opt-in. */
const PRIVATE_ORIGINS: Origin["kind"][] = ["paste", "upload", "local"];
const MAX_DEFAULT_WORKERS = 4;

function analysisOptionsOf({
  mode,
  strictGates,
  pointers,
  citationFolder,
  prompts,
  otherSkills,
}: Options): AnalysisOptions {
  return { strictGates, pointers, citationFolder, prompts, otherSkills, testTriggers: mode === "full" };
}

export function createEngine(deps: EngineDeps): Engine {
  const { http, cache, omitsFiles, workers = Math.min(availableParallelism(), MAX_DEFAULT_WORKERS) } = deps;
  const analyser = workers === 0 ? inThreadAnalyser : createWorkerPool({ workers, nodeFlags: deps.nodeFlags });
  const sources = createSources(http);
  const skilltester = createSkillTester(http);
  const underway = new Map<string, Promise<AnalysedSkill>>();

  async function analyseOnce(
    content: SkillPackage,
    options: AnalysisOptions,
  ): Promise<AnalysedSkill & { key: string }> {
    const fingerprint = await fingerprintOf(content);
    const key = analysisKey(content, fingerprint, options);
    const run = async (): Promise<AnalysedSkill> => {
      const cached = await cache?.get(key).catch(() => null);
      if (cached) return cached;
      const analysed = await analyser.analyse({ content, fingerprint, options, omitsFiles });
      await cache?.set(key, analysed).catch(() => undefined);
      return analysed;
    };
    const shared = underway.get(key) ?? run().finally(() => underway.delete(key));
    underway.set(key, shared);
    return { ...(await shared), key };
  }

  async function evaluatePackage(
    skill: SkillPackage,
    options: Options,
    control: RunControl = {},
    lookup: Lookup = skilltester.lookup,
  ): Promise<EvaluatedSkill> {
    const { onProgress, signal } = control;
    signal?.throwIfAborted();
    const count = skill.files.length;
    onProgress?.({ step: "analyse", message: `Reading and scanning ${count} ${count === 1 ? "file" : "files"}` });
    const { analysis, files, key } = await analyseOnce(skill, analysisOptionsOf(options));

    let benchmark = notTested("not-requested");
    if (options.lookup ?? !PRIVATE_ORIGINS.includes(skill.origin.kind)) {
      onProgress?.({ step: "benchmark", message: "Asking SkillTester" });
      const { name, description } = analysis.skill;
      benchmark = await lookup({ name, description, origin: skill.origin }, { signal });
    }
    const result = {
      evaluation: assemble(analysis, skill, options, benchmark, deps.hasModel),
      files,
      analysisKey: key,
    };
    if (options.otherSkills.length === 0) return result;
    return adviseOnNeighbours(result, await neighboursAmong([...options.otherSkills, analysis.skill]));
  }

  const plugins = createPluginEvaluator(analyser, async (skill) =>
    answerOf((await analyseOnce(skill, analysisOptionsOf(DEFAULT_OPTIONS))).analysis),
  );

  async function evaluateFound(found: FoundSkill, options: Options, control: RunControl = {}): Promise<EvaluatedSkill> {
    const result = await skillMemory.during(async () => evaluatePackage(await found.load(), options, control));
    if (!found.plugin) return result;
    control.onProgress?.({ step: "analyse", message: "Reading the plugin that comes with it" });
    const plugin = await plugins.evaluate(found.plugin, control.signal, found);
    return { ...result, evaluation: withPlugin(result.evaluation, plugin) };
  }

  async function entryFor(
    found: FoundSkill,
    index: number,
    options: Options,
    lookup: Lookup,
    signal?: AbortSignal,
  ): Promise<CollectionEntry> {
    const { name, path } = found;
    try {
      const evaluate = async (): Promise<EvaluatedSkill> =>
        evaluatePackage(await found.load(), options, { signal }, lookup);
      const result = await whenNotBusy(() => skillMemory.during(evaluate), signal);
      plugins.remember(found, result.evaluation.answer);
      return { index, name, path, result };
    } catch (error) {
      signal?.throwIfAborted();
      const { code, message } = isSkillbentoError(error)
        ? error
        : { code: "analysis-failed", message: `This skill could not be read: ${messageOf(error)}` };
      return { index, name, path, error: { code, message } };
    }
  }

  async function findOne(input: SkillInput, control: RunControl & { skill?: string } = {}): Promise<FoundSkill> {
    return chooseSkill(await sources.find(input, "installer", control), control.skill);
  }

  async function lookUp(text: string, control?: RunControl): Promise<Benchmark> {
    let skill: SkillPackage;
    try {
      skill = await (await findOne({ kind: "text", text }, control)).load();
    } catch (error) {
      if (!isSkillbentoError(error) || isBusy(error)) throw error;
      return { ...notTested("unresolved"), warnings: [error.message] };
    }
    const { name, description } = (await analyseOnce(skill, analysisOptionsOf(DEFAULT_OPTIONS))).analysis.skill;
    return skilltester.lookup({ name, description, origin: skill.origin }, control);
  }

  return {
    find: (input, scope, control) => sources.find(input, scope, control),
    evaluate: async (input, options, control) => evaluateFound(await findOne(input, control), options, control),
    evaluateFound,
    evaluatePlugins: (listing, control) => plugins.evaluateAll(listing.plugins ?? [], control),
    evaluatePackage,
    async *evaluateAll({ skills }, options, { onProgress, signal } = {}) {
      const total = skills.length;
      const lookup = skilltester.lookupForCollection(total);
      const neighbours = await neighboursInCollection(skills);
      let done = 0;
      // Twice the workers keeps each busy while the next skill loads.
      const width = Math.max(workers, 1) * 2 + 2;
      for await (const entry of inCompletionOrder(skills, width, (found, index) =>
        entryFor(found, index, options, lookup, signal),
      )) {
        signal?.throwIfAborted();
        onProgress?.({ step: "analyse", message: `Checked ${++done} of ${total} skills`, done, total });
        yield "result" in entry ? { ...entry, result: adviseOnNeighbours(entry.result, neighbours) } : entry;
      }
    },
    lookup: (text, control) => skillMemory.during(() => lookUp(text, control)),
    skilltester,
    repairSkill: (task) => analyser.repairSkill(task),
    close: () => analyser.close(),
  };
}
