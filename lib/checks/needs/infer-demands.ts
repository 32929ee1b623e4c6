import type { Analysis } from "@/lib/model/analysis";
import type { Need, Requirement } from "@/lib/model/fit";
import { NEEDS } from "@/lib/model/labels";
import { referenceGraph } from "@/lib/references/graph";
import { clip, evidenceAt } from "@/lib/skill/evidence";
import { packageKey } from "@/lib/skill/packages/package-names";
import type { ParsedSkill } from "@/lib/skill/parsed-skill";
import { inferAudience } from "./audience";
import { heedAuthor } from "./authors-word";
import type { NeedMention, NeedContext, ScriptUse } from "./mention";
import { needsFrom, sightingsIn, type Sightings } from "./need-model";
import { namesOwnFolder } from "./need-signal";
import { NEED_SIGNALS } from "./need-signals";
import { NEED_MODELS } from "./need-weights.generated";
import { neededPackages } from "./needed-packages";
import { neededPrograms } from "./needed-programs";
import { neededServices } from "./needed-services";
import { outlineOfSkill, type OutlineText, type SkillOutline } from "./outline";
import { setupCommands } from "./setup-commands";

const EVIDENCE_PER_REQUIREMENT = 3;
const NAMES_PER_KIND = 40;
const NAME_CHARACTERS = 80;

/** A mention, a permission, or a command that merely prepares or asks for help. */
function isWeakEvidence({ isMention, text, line }: OutlineText, { permissionsLine }: SkillOutline): boolean {
  return (
    isMention === true || line === permissionsLine || /^(?:cd|export|echo) [^|>&]*$| --(?:help|version)\b/.test(text)
  );
}

/** Only a line that shows the need in use is quoted. One that merely tips the balance would not bear the claim out. */
function accessRequirement(outline: SkillOutline, sightings: Sightings, need: Need, required: boolean): Requirement[] {
  const uses = NEED_SIGNALS.filter(({ showsUse, settles }) => showsUse === need || settles?.includes(need)).flatMap(
    ({ id, quotable }) => (sightings.get(id)?.passages ?? []).filter(({ text }) => quotable?.test(text) ?? true),
  );
  const cited = [...uses, ...(need === "shell" ? outline.commands : [])]
    .filter((passage) => !isWeakEvidence(passage, outline) && !(need === "files" && namesOwnFolder(passage, outline)))
    .slice(0, 2 * EVIDENCE_PER_REQUIREMENT)
    .map(outline.cite);
  const scripts = need === "scripts" ? outline.scripts.map((file) => ({ file, line: 1, quote: file })) : [];
  const evidence = [...new Map(cited.map((each) => [each.line, each])).values(), ...scripts];
  if (!required && (need === "scripts" ? scripts : evidence).length === 0) return [];
  return [{ kind: "access", name: need, required, evidence: evidence.slice(0, EVIDENCE_PER_REQUIREMENT) }];
}

function mergeMentions(mentions: NeedMention[]): Requirement[] {
  const requirements = new Map<string, Requirement>();
  const counts = new Map<string, number>();
  for (const { kind, name, ecosystem, required, evidence } of mentions.toSorted(
    (a, b) => Number(b.required) - Number(a.required),
  )) {
    const key = ecosystem ? packageKey({ ecosystem, name }) : `${kind} ${name.toLowerCase()}`;
    const known = requirements.get(key);
    if (known) {
      const isNew = !known.evidence.some(({ file, line }) => file === evidence.file && line === evidence.line);
      if (isNew && known.evidence.length < EVIDENCE_PER_REQUIREMENT) known.evidence.push(evidence);
    } else if ((counts.get(kind) ?? 0) < NAMES_PER_KIND) {
      counts.set(kind, (counts.get(kind) ?? 0) + 1);
      requirements.set(key, {
        kind,
        name: clip(name, NAME_CHARACTERS),
        ...(ecosystem && { ecosystem }),
        required,
        evidence: [evidence],
      });
    }
  }
  return [...requirements.values()];
}

function citer({ files }: ParsedSkill): NeedContext["cite"] {
  const linesByPath = new Map<string, string[]>();
  return (path, line) => {
    const lines = linesByPath.get(path) ?? files.find((file) => file.path === path)?.text?.split("\n") ?? [];
    linesByPath.set(path, lines);
    return evidenceAt({ path, lines }, line);
  };
}

function filesThatReachOut({ capabilities }: ScriptUse): string[] {
  return capabilities.flatMap(({ kind, locations }) => (kind === "host" ? locations.map(({ file }) => file) : []));
}

/** What the skill asks of its environment and of its user. */
export function inferDemands(skill: ParsedSkill, scriptUse: ScriptUse): Analysis["demands"] {
  const outline = outlineOfSkill(skill, filesThatReachOut(scriptUse));
  const sightings = sightingsIn(outline);
  const needs = needsFrom(sightings, NEED_MODELS);
  const access = NEEDS.flatMap((need) => accessRequirement(outline, sightings, need, needs.includes(need)));
  const context: NeedContext = {
    skill,
    outline,
    needs,
    ...scriptUse,
    reached: referenceGraph(skill).reached,
    cite: citer(skill),
  };
  const packages = neededPackages(context);
  const named = [...neededPrograms(context, packages), ...packages, ...neededServices(context)];
  const requirements = [...access, ...mergeMentions(heedAuthor(named, outline))];
  return { needs, requirements, setup: setupCommands(skill, requirements), audience: inferAudience(outline, needs) };
}
