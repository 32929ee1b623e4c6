import type { Need } from "@/lib/model/fit";
import type { Command, SkillOutline, OutlineText } from "./outline";
import { PACKAGE_MANAGERS } from "./programs";

export interface NeedSignal {
  id: string;
  /** The needs that it speaks for. Its passages are their evidence. */
  for: Need[];
  /** It shows this need in actual use, which makes the need at least optional. */
  showsUse?: Need;
  /** Where only some of its passages bear the claim out, this picks the ones to quote. */
  quotable?: RegExp;
  /** Plain enough to settle these needs by itself, whatever the fitted weights say. */
  settles?: Need[];
  /** The needs that it speaks against. */
  against?: Need[];
  /** One sighting says as much in a long text as in a short one. */
  isAllOrNothing?: boolean;
  find(outline: SkillOutline): OutlineText[];
}

export const matching = <Item extends OutlineText>(passages: Item[], pattern: RegExp): Item[] =>
  passages.filter((passage) => pattern.test(passage.text));
export const required = <Item extends OutlineText>(passages: Item[]): Item[] =>
  passages.filter((passage) => !passage.optional);

export const isInstall = ({ program, text }: Command): boolean =>
  PACKAGE_MANAGERS.has(program) && /\b(?:install|add|get|i)\b/.test(text);

export function namesBundledScript(passages: OutlineText[], { scripts }: SkillOutline): OutlineText[] {
  const names = scripts.slice(0, 100).map((path) => path.slice(path.lastIndexOf("/") + 1));
  return names.length === 0 ? [] : passages.filter(({ text }) => names.some((name) => text.includes(name)));
}

export function namesOwnFolder({ text }: OutlineText, { ownFolders }: SkillOutline): boolean {
  return ownFolders.some((folder) => text.includes(`\`${folder}`));
}
