import { expect, it } from "vitest";
import { parsedSkillOf, skillText } from "@/test/support/skills";
import { declaredPackages } from "./declared-packages";
import { packagesInstalledBy } from "./install-commands";
import { packageOfImport, samePackage } from "./package-names";

it.each([
  ["python", "yaml", "PyYAML"],
  ["python", "PIL.Image", "Pillow"],
  ["python", "tide_tables.ports", "tide-tables"],
  ["python", "google.cloud.storage.blob", "google-cloud-storage"],
  ["python", "google.oauth2.credentials", "google-auth"],
  ["python", "os.path", undefined],
  ["python", "__future__", undefined],
  ["python", ".sibling", undefined],
  ["javascript", "@tide/tables/ports", "@tide/tables"],
  ["javascript", "lodash/fp", "lodash"],
  ["javascript", "fs/promises", undefined],
  ["javascript", "node:sqlite", undefined],
  ["javascript", "./local.js", undefined],
  ["javascript", "@/lib/alias", undefined],
  ["javascript", "https://tides.invalid/mod.ts", undefined],
])("names the package of the %s import %s", (language, specifier, name) => {
  expect(packageOfImport(language, specifier)?.name).toBe(name);
});

it("takes other spellings and providers of a module for one package", () => {
  const python = (name) => ({ ecosystem: "python", name });
  expect(samePackage(python("pyyaml"), python("PyYAML"))).toBe(true);
  expect(samePackage(python("opencv_python_headless"), python("opencv-python"))).toBe(true);
  expect(samePackage(python("docx"), { ecosystem: "node", name: "docx" })).toBe(false);
});

it.each([
  ['python -m pip install -q "pandas>=2" tidal[plots] -r extra.txt', ["pandas", "tidal"]],
  ["Use `npm i -g @tide/cli@2` or `brew install tide`.", ["@tide/cli", "tide"]],
  ["Run pip install pypdf and then start.", ["pypdf"]],
  ["uv run --with httpx,rich tide.py", ["httpx", "rich"]],
  ["pip install -e . <package> git+https://tides.invalid/x ./local", []],
  ["npm install && npm test", []],
  ['record -c "npm install tide" -c "npm run build" -o demo.gif', ["tide"]],
])("reads the packages in %s", (line, names) => {
  expect(packagesInstalledBy(line).map(({ name }) => name)).toEqual(names);
});

it("finds packages in manifests, script metadata and commands, each on its line", () => {
  const skill = parsedSkillOf({
    "SKILL.md": skillText("```sh\npip install \\\n  pypdf\n```\n"),
    "broken/package.json": "{",
    "package.json": '{\n"dependencies": {\n"sharp": "1"},\n"devDependencies": {"vitest": "1"}}',
    "pyproject.toml": '[project]\ndependencies = [\n  "numpy>=2",\n]\n',
    "requirements.txt": "# pinned\nrich==13 # colours\n-r other.txt\n",
    "tide.py": '# /// script\n# dependencies = ["httpx"]\n# ///\n',
  });
  expect(declaredPackages(skill).map(({ name, file, line, isOptional }) => [name, file, line, isOptional])).toEqual([
    ["pypdf", "SKILL.md", 7, false],
    ["sharp", "package.json", 3, false],
    ["vitest", "package.json", 4, true],
    ["numpy", "pyproject.toml", 3, false],
    ["rich", "requirements.txt", 2, false],
    ["httpx", "tide.py", 2, false],
  ]);
});
