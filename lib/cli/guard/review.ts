import { createEngine, type Engine } from "@/lib/engine/engine";
import { DEFAULT_OPTIONS } from "@/lib/model/default-options";
import { isSkillbentoError } from "@/lib/model/errors";
import type { SkillListing } from "@/lib/model/package";
import { count } from "@/lib/model/words";
import { untilAborted, withDeadline } from "@/lib/net/deadline";
import { createHttpClient, type HttpClient } from "@/lib/net/http-client";
import { isExcluded } from "@/lib/policy/apply-rules";
import { loadGuardRules, type RulesPlace } from "@/lib/policy/load-rules";
import { sourceAddress } from "@/lib/policy/source-address";
import { pluginSubject, skillSubject, type Subject } from "@/lib/policy/subject";
import type { TeamRules } from "@/lib/policy/team-rules";
import { findLocalSkills } from "@/lib/sources/local";
import { findInMarketplaceCopy } from "@/lib/sources/marketplace-copy";
import { parseRequest } from "@/lib/sources/parse-source";
import { isWithheld } from "@/lib/sources/replies";
import { settingsWith } from "../settings";
import { SHORT_RUN_FLAGS } from "../v8-flags";
import { causeOf, causeOfCode } from "./causes";
import { checkSubject, type Checked } from "./checked";
import { findTargets } from "./find-targets";
import type { Surroundings } from "./surroundings";
import type { Target } from "./target";

/** Neither a doubt nor a remark holds any text of the source's. */
interface Observations {
  checked: Checked[];
  /** Why what was checked may not be all that is installed. Each one has the user asked. */
  doubts: string[];
  remarks: string[];
}

/** What the guard has to say of one command. */
export interface InstallReview extends Observations {
  command: string;
  rulesFile?: string;
}

export interface ReviewSettings extends Surroundings, RulesPlace {
  seconds: number;
  offline?: boolean;
}

interface Tools {
  engine: Engine;
  http: HttpClient;
  rules: TeamRules;
  signal: AbortSignal;
}

const NOTHING: Observations = { checked: [], doubts: [], remarks: [] };

const OUT_OF_REACH = ["offline", "source-timeout", "unsupported-host", "blocked-address"];

/** The notes on a source that bear on the decision. Their own messages may quote it, so these words stand in. */
const DOUBTFUL_NOTES: Record<string, string> = {
  "command-differs": "The command would not install what it names.",
  "plugin-not-fetched": "A plugin from another source was not checked.",
  "registry-warning": "The registry's own moderation has flagged this skill.",
  "release-unknown": "The release that would be installed is not known, so another revision was checked.",
};

function notChecked(command: string, cause: string): InstallReview {
  return { ...NOTHING, command, doubts: [`This was not checked. ${cause}`] };
}

async function listingOf(target: Target, { engine, http, signal }: Tools): Promise<SkillListing> {
  if (target.kind === "command") return engine.find({ kind: "text", text: target.text }, "installable", { signal });
  if (target.kind === "marketplace") return findInMarketplaceCopy(target.copy, http, { signal });
  const listing = await findLocalSkills(target.path);
  return target.isPlugin ? listing : { ...listing, plugins: [] };
}

function doubtsAbout(target: Target, { origin }: SkillListing): string[] {
  // What the parser says of a command comes from the command's words alone.
  const ofCommand = target.kind === "command" ? parseRequest(target.text).notes.map(({ message }) => message) : [];
  return origin.notes.flatMap(({ code, message }) => {
    const words = DOUBTFUL_NOTES[code];
    if (words === undefined) return [];
    return ofCommand.includes(message) ? message : words;
  });
}

async function observe(target: Target, tools: Tools): Promise<Observations> {
  const { engine, rules, signal } = tools;
  const listing = await listingOf(target, tools);
  const fetchedFrom = target.kind === "marketplace" && target.copy.source;
  const check = (subject: Subject): Checked =>
    checkSubject(
      { ...subject, source: subject.source ?? (fetchedFrom ? sourceAddress(fetchedFrom) : undefined) },
      rules,
    );

  const wanted = listing.skills.filter(({ path }) => !isExcluded(rules, path));
  const skills = wanted.length > 0 ? wanted : listing.skills;
  const leftOut = listing.skills.length - skills.length;
  const checked: Checked[] = [];
  const doubts = doubtsAbout(target, listing);
  for await (const entry of engine.evaluateAll({ ...listing, skills }, DEFAULT_OPTIONS, { signal })) {
    if ("error" in entry) doubts.push(`A skill was not checked. ${causeOfCode(entry.error.code)}`);
    else
      checked.push({ ...check(skillSubject(entry.result.evaluation)), benchmark: entry.result.evaluation.benchmark });
  }
  const plugins = await engine.evaluatePlugins(listing, { signal });
  checked.push(...plugins.map((plugin) => check(pluginSubject(plugin, listing.origin))));
  return { checked, doubts, remarks: leftOut > 0 ? [`The rules leave out ${count(leftOut, "skill")}.`] : [] };
}

/** Null for a failure that leaves the install unchecked. */
function excuseFor(target: Target, error: unknown): Observations | null {
  if (!isSkillbentoError(error)) return null;
  if (target.kind === "folder" && target.mayBeEmpty && error.code === "no-skill") return NOTHING;
  const remark = "Only the marketplace's copy on this disk was checked. Claude Code may refresh it first.";
  const isOutOfReach = isWithheld(error) || OUT_OF_REACH.includes(error.code);
  return target.kind === "command" && target.hasCopy && isOutOfReach ? { ...NOTHING, remarks: [remark] } : null;
}

async function reviewInstall(command: string, surroundings: Surroundings, tools: Tools): Promise<InstallReview> {
  const observeOrExplain = (target: Target): Promise<Observations> =>
    observe(target, tools).catch((error: unknown) => excuseFor(target, error) ?? notChecked(command, causeOf(error)));
  const all = await Promise.all(findTargets(command, surroundings).map(observeOrExplain));
  // Two targets can lead to the same files, as a marketplace and its copy do.
  const keyOf = ({ kind, name, contentHash, needsApproval }: Checked): string =>
    [kind, name, contentHash, needsApproval].join(" ");
  return {
    command,
    rulesFile: tools.rules.file,
    checked: [...new Map(all.flatMap(({ checked }) => checked).map((each) => [keyOf(each), each])).values()],
    doubts: all.flatMap(({ doubts }) => doubts),
    remarks: all.flatMap(({ remarks }) => remarks),
  };
}

/** A hook that times out lets its command through, so analysis runs in a worker and the deadline always holds. */
async function reviewInTime(installs: string[], settings: ReviewSettings): Promise<InstallReview[]> {
  const { seconds, offline } = settings;
  const rules = await loadGuardRules(settings);
  const http = createHttpClient(settingsWith({ offline }));
  const engine = createEngine({ http, workers: 1, nodeFlags: SHORT_RUN_FLAGS });
  try {
    return await withDeadline(seconds * 1_000, undefined, (signal) => {
      const explain = (error: unknown): string =>
        signal.aborted ? `The check took more than ${count(seconds, "second")}.` : causeOf(error);
      const review = (command: string): Promise<InstallReview> =>
        untilAborted(reviewInstall(command, settings, { engine, http, rules, signal }), signal).catch(
          (error: unknown) => notChecked(command, explain(error)),
        );
      return Promise.all(installs.map(review));
    });
  } finally {
    await engine.close();
  }
}

export function reviewInstalls(installs: string[], settings: ReviewSettings): Promise<InstallReview[]> {
  return reviewInTime(installs, settings).catch((error: unknown) =>
    installs.map((command) => notChecked(command, causeOf(error))),
  );
}
