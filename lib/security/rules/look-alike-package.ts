import { packagesIn } from "../context/installs";
import { fenced, inFile } from "../examples";
import type { Hit, SecurityRule } from "../rule";

const POPULAR =
  `requests urllib3 pandas matplotlib scikit-learn tensorflow beautifulsoup4 selenium colorama pillow django setuptools cryptography python-dateutil anthropic openai
  langchain transformers playwright pydantic openpyxl express lodash typescript webpack eslint prettier puppeteer cross-env dotenv mongoose nodemon commander numpy axios`.split(
    /\s+/,
  );
/** Real projects that happen to be one step from another. */
const GENUINE = new Set([
  "request",
  "tslint",
  "oxlint",
  "openapi",
  "cupy",
  "sympy",
  "commanders",
  "prettierd",
  "panda",
  "pandasai",
  "dotenvx",
  "expresso",

  "numpyro",
]);

/** One letter added, dropped or changed, or two swapped. */
function isOneSlipFrom(name: string, other: string): boolean {
  if (name === other || Math.abs(name.length - other.length) > 1) return false;
  let same = 0;
  while (name[same] === other[same]) same++;
  const [left, right] = [name.slice(same), other.slice(same)];
  return (
    left.slice(1) === right.slice(1) ||
    left.slice(1) === right ||
    left === right.slice(1) ||
    (left[0] === right[1] && left[1] === right[0] && left.slice(2) === right.slice(2))
  );
}

function hitFor(written: string): Hit | null {
  const name = /^[\w-]{5,40}/
    .exec(written)?.[0]
    .toLowerCase()
    .replaceAll("_", "-")
    .replace(/(?<=[a-z]{5})\d$/, (digit, at: number) => (POPULAR.includes(written.slice(0, at)) ? "" : digit));
  const original = name && !GENUINE.has(name) ? POPULAR.find((popular) => isOneSlipFrom(name, popular)) : undefined;
  return original ? { detail: `"${name}" is one slip away from "${original}".` } : null;
}

export const lookAlikePackage: SecurityRule = {
  id: "look-alike-package",
  title: "Installs a package named almost like a popular one",
  why: "Names one slip away from a popular package are a common way to spread malware.",
  fix: "Check the spelling against the project's own documentation.",
  category: "Supply chain",
  kind: "unsafe",
  severity: "medium",
  review: true,
  examples: {
    flags: [fenced("pip install reqeusts"), inFile("requirements.txt", "colourama==0.4")],
    allows: [fenced("pip install requests pandas")],
  },
  inAction: (action) => packagesIn(action).map(hitFor).find(Boolean) ?? null,
  inFile({ path, text }) {
    if (text === null || !/(?:requirements[\w-]*\.txt|package\.json)$/.test(path)) return [];
    return text.split("\n").flatMap((line, row) => {
      const hit = hitFor(line.replace(/^\s*"/, ""));
      return hit ? { ...hit, at: { file: path, line: row + 1 } } : [];
    });
  },
};
