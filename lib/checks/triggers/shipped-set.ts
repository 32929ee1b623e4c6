import { messageOf } from "@/lib/model/errors";
import { parseRequestSet, type RequestSet } from "@/lib/model/request-set";
import { isTextFile, type ParsedSkill, type TextFile } from "@/lib/skill/parsed-skill";

export interface ShippedSet {
  file: TextFile;
  requests: RequestSet;
}

/** Named for what it is. Any other JSON of the skill's tests counts only if it labels a request as not triggering. */
const NAMED_SET = /(?:^|\/)[^/]*(?:trigger[^/]*(?:eval|quer|case|test)|eval[-_]?(?:set|quer))[^/]*\.jsonl?$/i;
const TEST_FILE = /^(?:evals?|tests?)\/[^/]+\.jsonl?$/i;
const NEGATIVE_LABEL = /"should_?trigger"\s*:\s*false|"should_?not_?trigger"\s*:\s*\[/i;
const NOT_ITS_OWN = /^(?:assets|templates|examples|references)\/|\/fixtures\//;

/** The request set that the skill's author keeps in its folder, or why the file that is named as one cannot be read. */
export function findShippedSet(skill: ParsedSkill): ShippedSet | { file: TextFile; problem: string } | null {
  const files = skill.files.filter(isTextFile).filter(({ path }) => !NOT_ITS_OWN.test(path));
  const file =
    files.find(({ path }) => NAMED_SET.test(path)) ??
    files.find(({ path, text }) => TEST_FILE.test(path) && NEGATIVE_LABEL.test(text));
  if (!file) return null;
  try {
    return { file, requests: parseRequestSet(file.text, file.path) };
  } catch (error) {
    return { file, problem: messageOf(error) };
  }
}

/** The line on which a request starts, however JSON has escaped the rest of it. */
export function lineOfRequest({ text }: TextFile, request: string): number {
  const start = text.indexOf(JSON.stringify(request.slice(0, 60)).slice(1, -1));
  return start === -1 ? 1 : text.slice(0, start).split("\n").length;
}
