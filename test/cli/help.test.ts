import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { createProgram } from "@/lib/cli/program";
import { createWorkspace } from "../support/cli";

const read = (file: string) => readFileSync(new URL(`../../${file}`, import.meta.url), "utf8");
const { commands } = createProgram(() => {});
const manual = read("docs/cli.md");

const flagsIn = (text: string) =>
  [...new Set(text.match(/(?<![\w-])--[a-z][a-z-]*/g))].filter((flag) => flag !== "--help").sort();
const sectionOf = (title: string) => manual.split(/^## /m).find((section) => section.startsWith(`${title}\n`)) ?? "";
const tabledIn = (section: string) => (section.match(/^\| `--.*/gm) ?? []).join("\n");

it("has a section in the manual for each command, and no other", async () => {
  const { stdout } = await createWorkspace().run(["--help"]);
  const listed = [
    ...stdout
      .split("Commands:")[1]
      .split("Examples:")[0]
      .matchAll(/^ {2}([a-z-]+)/gm),
  ].map(([, name]) => name);
  expect([...manual.matchAll(/^## `([a-z-]+)`$/gm)].map(([, name]) => name)).toEqual(
    listed.filter((name) => name !== "help"),
  );
});

it.each(commands)("lists the same options and choices for $_name in --help and in the manual", async (command) => {
  const { code, stdout } = await createWorkspace().run([command.name(), "--help"]);
  const own = sectionOf(`\`${command.name()}\``);
  const rows = tabledIn(own + (own.includes("(#shared-options)") ? sectionOf("Shared options") : ""));
  expect(code).toBe(0);
  expect(flagsIn(rows.replace(/^(\|[^|]*).*/gm, "$1"))).toEqual(
    flagsIn((stdout.match(/^ {2}(?:-\w, )?--\S+/gm) ?? []).join(" ")),
  );
  for (const choice of command.options.flatMap((option) => option.argChoices ?? []))
    expect(rows).toContain(`\`${choice}\``);
});

it("shows only commands and options that exist, in every page and in our own skill", () => {
  const pages = readdirSync(new URL("../../docs", import.meta.url), { recursive: true, encoding: "utf8" }).filter(
    (file) => /\.(?:md|ya?ml)$/.test(file),
  );
  const text = ["README.md", "skills/skillbento/SKILL.md", ...pages.map((page) => `docs/${page}`)].map(read).join("\n");
  const uses = [...text.matchAll(/(?:^\s*|`|: |\| )skillbento ([a-z-]+)([^`|\n]*)/gm)].filter(
    ([, name]) => !name.startsWith("-"),
  );
  expect(uses.length).toBeGreaterThan(10);
  for (const [use, name, rest] of uses) {
    const known = commands.find((command) => command.name() === name)?.options.map((option) => option.long);
    expect(known, use).toEqual(expect.arrayContaining(flagsIn(rest.replace(/"[^"]*"|'[^']*'/g, ""))));
  }
});
