import { diffChars } from "diff";
import { SkillbentoError } from "@/lib/model/errors";
import { ARCHIVE_NAME } from "../parse/segments";
import { quoted, someOf } from "../source";
import { baseName } from "../tree/paths";

function adviceFor(paths: string[]): string {
  const misnamed = paths.find((path) =>
    /^skills?(?: \(\d+\))?(?:\.(?:md|mdx|markdown|txt|rtf)){1,2}$/i.test(baseName(path)),
  );
  if (misnamed) return `Clients load only that name, so rename ${quoted(misnamed)} if it is the skill.`;
  const packed = paths.find((path) => ARCHIVE_NAME.test(path));
  if (packed) return `If the skill is inside ${quoted(packed)}, check that archive by itself.`;
  return "A skill is a folder that holds one: check the address or the files.";
}

export function noSkillError(where: string, paths: string[] = []): SkillbentoError {
  return new SkillbentoError("no-skill", 422, `There is no SKILL.md in ${where}. ${adviceFor(paths)}`);
}

interface Choice {
  name: string;
  path: string;
}

/** Enough for two swapped letters in a name of three. */
const MIN_LIKENESS = 0.6;
const COMPARED_CHARACTERS = 64;

/** The share of two names' letters that they have in common, in order. */
function likeness(one: string, other: string): number {
  const [first = "", second = ""] = [one, other].map((name) => name.toLowerCase().slice(0, COMPARED_CHARACTERS));
  const kept = diffChars(first, second).filter(({ added, removed }) => !added && !removed);
  return (2 * kept.reduce((sum, { value }) => sum + value.length, 0)) / (first.length + second.length || 1);
}

function nearestTo(wanted: string, choices: Choice[]): Choice | undefined {
  const scored = choices.map((choice) => ({
    choice,
    score: Math.max(likeness(wanted, choice.name), likeness(wanted, baseName(choice.path))),
  }));
  return scored.filter(({ score }) => score >= MIN_LIKENESS).sort((a, b) => b.score - a.score)[0]?.choice;
}

/** `wanted` is the names or the folder that was asked for. The nearest skill comes first among the choices. */
export function skillNotFoundError(
  wanted: { names: string[] } | { path: string },
  available: Choice[],
): SkillbentoError {
  const [missing, word] =
    "path" in wanted
      ? [`at ${quoted(wanted.path)}`, baseName(wanted.path)]
      : [`named ${someOf(wanted.names)}`, wanted.names[0] ?? ""];
  const all = available.map(({ name, path }) => ({ name, path }));
  const nearest = nearestTo(word, all);
  const skills = nearest ? [nearest, ...all.filter((choice) => choice !== nearest)] : all;
  const where = nearest && "path" in wanted ? `, at ${quoted(nearest.path || ".")}` : "";
  const suggestion = nearest ? ` Did you mean ${quoted(nearest.name)}${where}?` : "";
  const names = skills.map(({ name }) => name);
  const choices = names.length > 0 ? `Choose one of: ${someOf(names, 8)}.` : "Check the address.";
  const message = `There is no skill ${missing} in this source.${suggestion} ${choices}`;
  return new SkillbentoError("skill-not-found", 404, message, { skills });
}
