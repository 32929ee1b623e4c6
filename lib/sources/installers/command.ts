import { inputError, missingSourceError, refusePlaceholder } from "../parse/input-errors";
import type { Location } from "../parse/segments";
import type { Installer, SourceRequest } from "../source";

const MAX_NAMES = 100;

/** One installer's install command. */
export interface CommandSyntax {
  /** Tested against the command from its program's name on, as lower-case words with single spaces between. */
  opening: RegExp;
  /** Takes the words after the opening, and then the opening's own, which may hold flags. */
  parse(words: string[], openingWords: string[]): SourceRequest;
}

export function requestFor(installer: Installer, location: Location): SourceRequest {
  return { installer, ...location, notes: location.notes ?? [] };
}

export function required(word: string | undefined): string {
  if (!word) throw missingSourceError();
  refusePlaceholder(word);
  return word;
}

/** Adds names to those that the source already has. */
export function withSkills(request: SourceRequest, names: string[]): SourceRequest {
  names.forEach(refusePlaceholder);
  const all = [...new Set([...(request.source.skills ?? []), ...names.map((name) => name.trim()).filter(Boolean)])];
  if (all.length > MAX_NAMES) {
    throw inputError(
      "too-many-names",
      `The command names over ${MAX_NAMES} skills. Audit the source as a collection instead.`,
    );
  }
  const skills = all.includes("*") ? ["*"] : all;
  return { ...request, source: { ...request.source, skills: skills.length > 0 ? skills : undefined } };
}
