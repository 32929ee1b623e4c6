import type { Ecosystem } from "@/lib/model/fit";
import type { PackageName } from "./package-names";

const INSTALLERS: [ecosystem: Ecosystem, opening: RegExp][] = [
  ["python", /\b(?:pip[3x]?|conda|mamba|uv tool) install |\b(?:uv|poetry|pdm) add /g],
  ["node", /\b(?:npm|pnpm|bun) (?:install|add|i) |\byarn (?:global )?add /g],
  ["system", /\b(?:apt|apt-get|dnf|yum|brew) install /g],
  ["ruby", /\bgem install /g],
  ["rust", /\bcargo install /g],
];
const FLAG_WITH_VALUE =
  /^(?:-[rceifntw]|--(?:requirement|constraint|editable|(?:extra-)?index-url|index|find-links|channel|python|filter|name|target|prefix|group|registry|version|git|path|features))$/;
const END_OF_COMMAND = /\s#|&&|\s\d?>|[;|`)]/;
/** Leaves out a version, extras and markers. A path, an address or a placeholder is no name. */
const NAME = /^((?:@[\w.-]+\/)?[A-Za-z][\w.+-]*?)(?:[[=<>~!@; (].*|\.)?$/;
const NOT_A_PACKAGE = /\.(?:txt|whl|t?gz|zip|deb)$|^(?:packages?|package[-_]name|pkg|name|(?:your|my|some)[-_].*)$/i;
/** Where a command stands in a sentence without backticks, the sentence goes on with one of these. */
const PROSE = /^(?:and|or|to|then|for|if|in|with|first|is|the|a|on|from|before|when|fails?|failed|it)$/;

/** The name in a requirement such as `pandas[excel]>=2` or `@scope/tool@1`. */
export function nameInRequirement(requirement: string): string | null {
  const name = NAME.exec(requirement.trim())?.[1];
  return name === undefined || NOT_A_PACKAGE.test(name) ? null : name;
}

function namesIn(argumentText: string): string[] {
  const words = (argumentText.split(END_OF_COMMAND, 1)[0] ?? "").split(/\s+/).map((word) => word.replace(/["',]/g, ""));
  const end = words.findIndex((word) => PROSE.test(word) || /^[-–—(]$|^\(/.test(word));
  return words
    .slice(0, end === -1 ? undefined : end)
    .filter((_, index) => !FLAG_WITH_VALUE.test(words[index - 1] ?? ""))
    .flatMap((word) => nameInRequirement(word) ?? []);
}

export interface InstalledPackage extends PackageName {
  /** The command stands in quotation marks, as a message or as another command's argument. */
  isQuoted: boolean;
  /** Conda's names are not always pip's. */
  isFromConda: boolean;
}

function openQuoteAtEndOf(text: string): string | undefined {
  // An apostrophe within a word opens nothing.
  const marks = text.replace(/(?<=\w\w)'(?=\w{1,2} )/g, "");
  return ['"', "'"].find((mark) => marks.split(mark).length % 2 === 0);
}

/** The packages that the commands on one line install, or that `uv run --with` brings along. */
export function packagesInstalledBy(line: string): InstalledPackage[] {
  const installed = INSTALLERS.flatMap(([ecosystem, opening]) =>
    [...line.matchAll(opening)].flatMap(({ 0: installer, index }) => {
      const quote = openQuoteAtEndOf(line.slice(0, index));
      const rest = line.slice(index + installer.length);
      const origin = { isQuoted: quote !== undefined, isFromConda: /^(?:conda|mamba)/.test(installer) };
      return namesIn(quote ? (rest.split(quote, 1)[0] ?? "") : rest).map((name) => ({ ecosystem, name, ...origin }));
    }),
  );
  const brought = /\buvx?\b/.test(line) ? [...line.matchAll(/--with[ =]["']?([^\s"'`]+)/g)] : [];
  const names = brought.flatMap(([, list = ""]) => list.split(",").flatMap((each) => nameInRequirement(each) ?? []));
  return [
    ...installed,
    ...names.map((name) => ({ ecosystem: "python" as const, name, isQuoted: false, isFromConda: false })),
  ];
}
