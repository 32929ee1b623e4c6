import { existsSync, mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, it } from "vitest";
import { hereLines } from "@/lib/export/here";
import { checkHere } from "./check-here";

const need = (kind, name, ecosystem?) => ({ kind, name, ecosystem, required: true, evidence: [] });
const statesOf = (found) => Object.fromEntries(found.map(({ name, state }) => [name, state]));

function folderWith(files) {
  const folder = mkdtempSync(path.join(tmpdir(), "skillbento-here-"));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text as string, { mode: 0o755 });
  }
  return folder;
}

it("says which programs, packages and keys are missing, and what it cannot know", () => {
  const cwd = folderWith({ "bin/soffice": "", "node_modules/tide-tables/package.json": "{}" });
  const env = { PATH: [path.join(cwd, "bin"), process.env.PATH].join(path.delimiter), TIDES_API_KEY: "a-value" };
  const found = checkHere(
    [
      need("access", "shell"),
      need("program", "LibreOffice"),
      need("program", "tidecal"),
      need("package", "tide-tables", "node"),
      need("package", "tide-charts", "node"),
      need("package", "tide-models", "python"),
      need("key", "TIDES_API_KEY"),
      need("key", "PORTS_API_KEY"),
      need("mcp-server", "harbour"),
    ],
    { env, cwd },
  );
  expect(statesOf(found)).toEqual({
    LibreOffice: "present",
    tidecal: "missing",
    "tide-tables": "present",
    "tide-charts": "missing",
    "tide-models": "missing",
    TIDES_API_KEY: "present",
    PORTS_API_KEY: "missing",
    harbour: "unknown",
  });
  expect(hereLines(found)[0].text).toMatch(/^Missing: tidecal \(program\), tide-charts \(node package\)/);
  expect(JSON.stringify(found)).not.toContain("a-value");
});

it("runs and imports nothing from the skill's folder", () => {
  const leavesMark = "open(__file__ + '.ran', 'w')\n";
  const skillFolder = folderWith({
    python3: '#!/bin/sh\n: > "$0.ran"\n',
    "sitecustomize.py": leavesMark,
    "csv.py": leavesMark,
  });
  const env = { PATH: [skillFolder, process.env.PATH].join(path.delimiter), PYTHONPATH: skillFolder };
  const found = checkHere([need("package", "tide-models", "python")], { env, cwd: skillFolder, skillFolder });
  expect(statesOf(found)).toEqual({ "tide-models": "missing" });
  for (const name of ["python3", "sitecustomize.py", "csv.py"])
    expect(existsSync(path.join(skillFolder, `${name}.ran`))).toBe(false);
});
