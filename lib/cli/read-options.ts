import { DEFAULT_OPTIONS } from "@/lib/model/default-options";
import { messageOf } from "@/lib/model/errors";
import type { Options } from "@/lib/model/options";
import { parseRequestSet, type RequestSet } from "@/lib/model/request-set";
import type { EvaluationFlags } from "./flags";
import { readUserFile, usageError } from "./user-files";

const DESCRIPTION_CHARACTERS = 4_000;

async function readPrompts(file: string): Promise<RequestSet> {
  const text = await readUserFile("--prompts", file);
  if (text.trim() === "") throw usageError("The file given to --prompts is empty. Write one prompt a line.");
  try {
    return parseRequestSet(text, file);
  } catch (error) {
    throw usageError(`The file given to --prompts cannot be used. ${messageOf(error)}`);
  }
}

async function readCompetitors(folder: string): Promise<Options["otherSkills"]> {
  const [{ findLocalSkills }, { parseSkill }] = await Promise.all([
    import("@/lib/sources/local"),
    import("@/lib/skill/parse-skill"),
  ]);
  const competitors: Options["otherSkills"] = [];
  for (const found of (await findLocalSkills(folder)).skills) {
    const { description } = parseSkill(await found.load());
    if (description) competitors.push({ name: found.name, description: description.slice(0, DESCRIPTION_CHARACTERS) });
  }
  return competitors;
}

/** An option that only matters in some mode or environment implies it, so that none is silently ignored. */
export async function readOptions(flags: EvaluationFlags): Promise<Options> {
  const { policy, citationFolder, lookup } = flags;
  const prompts = [
    ...(flags.prompt ?? []).map((text) => ({ text })),
    ...(flags.prompts ? await readPrompts(flags.prompts) : []),
  ];
  const otherSkills = flags.against ? await readCompetitors(flags.against) : [];
  const testsTriggers = prompts.length > 0 || flags.against !== undefined;
  if (testsTriggers && flags.mode !== undefined && flags.mode !== "full") {
    throw usageError("Trigger prompts are tested in full mode only. Leave --mode out, or set it to full.");
  }
  const chosen: Options = {
    ...DEFAULT_OPTIONS,
    mode: flags.mode ?? (flags.judge || testsTriggers ? "full" : DEFAULT_OPTIONS.mode),
    environment: flags.environment ?? (policy ? "enterprise" : DEFAULT_OPTIONS.environment),
    userLevel: flags.userLevel ?? DEFAULT_OPTIONS.userLevel,
    strictGates: flags.strictGates ?? DEFAULT_OPTIONS.strictGates,
    pointers: flags.pointers ?? citationFolder !== undefined,
    policy,
    lookup,
  };
  // The argument parser has checked those. Only free text needs the schema, which is slow to load.
  if (!testsTriggers && citationFolder === undefined) return chosen;
  const { optionsSchema } = await import("@/lib/model/options");
  const parsed = optionsSchema.safeParse({ ...chosen, citationFolder, prompts, otherSkills });
  if (parsed.success && !testsTriggers) return parsed.data;
  if (parsed.success) return (await import("@/lib/server/mask-options")).maskOptions(parsed.data);
  const [issue] = parsed.error.issues;
  throw usageError(`The options are not valid at ${issue?.path.join(".")}: ${issue?.message}.`);
}
