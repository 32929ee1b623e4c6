import type { Action, SkillFacts } from "../facts";
import { detailsOf, UNKNOWN, type Value } from "../flow/value";
import { hostIn } from "./hosts";
import { filesBehind, isTestPath } from "./paths";

/** Where a value that is only known at run time comes from. */
export interface Origin {
  /** The subject of a sentence: "A command-line argument". */
  name: string;
  /** Someone other than the skill's author or its operator may choose it. */
  isOutside: boolean;
}

/** A bundler joins a library into lines far longer than people write. */
const BUNDLED_LINE = /^.{2000}/m;
const bundles = new WeakMap<object, boolean>();

function isBundle(path: string, { files }: SkillFacts): boolean {
  const file = files.find((candidate) => candidate.path === path) ?? { text: null };
  if (!bundles.has(file)) bundles.set(file, BUNDLED_LINE.test(file.text ?? ""));
  return bundles.get(file) ?? false;
}

function isOwnFile(path: string, { files }: SkillFacts): boolean {
  const name = path.slice(path.lastIndexOf("/") + 1);
  return name === "this-file" || files.some((file) => `/${file.path}`.endsWith(`/${name}`));
}

/** The gravest origin of a value. Null where it is only the skill's own text. */
export function originOf(value: Value, { place }: Action, facts: SkillFacts): Origin | null {
  const [[download], [input], [caller], [setting]] = (["download", "input", "caller", "variable"] as const).map(
    (kind) => detailsOf(value, kind),
  ) as [string[], string[], string[], string[]];
  const files = filesBehind(value);
  // A path that was put together at run time also lists the folders that went into it.
  const file = files.some((path) => isOwnFile(path, facts)) ? undefined : files[0];
  // A test's input is written by the same hand as the test.
  const isOutside = !isTestPath(place.file);

  if (download !== undefined) return { name: `What ${hostIn(download) ?? "the network"} sends`, isOutside };
  if (input !== undefined) return { name: input || "An argument or typed input", isOutside };
  if (file !== undefined)
    return { name: file.includes(UNKNOWN) ? "What a file holds" : `What \`${file}\` holds`, isOutside };
  if (caller !== undefined && !isBundle(place.file, facts))
    return { name: `Whatever is passed to \`${caller}\``, isOutside };
  if (setting !== undefined)
    return {
      name: setting ? `The operator's own setting \`${setting}\`` : "A setting of the operator's",
      isOutside: false,
    };
  return files.length > 0 ? null : { name: "A value that the script works out", isOutside: false };
}
