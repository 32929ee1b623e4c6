import { afterAll, beforeAll, beforeEach, expect } from "vitest";
import { createHttpClient } from "@/lib/net/http-client";
import { chooseSkill } from "@/lib/sources/choose-skill";
import type { Scope } from "@/lib/sources/discovery/select-skills";
import { createSources } from "@/lib/sources/sources";
import { PATIENCE } from "./patience";
import { skillText } from "./skills";
import { startStandIns, type StandIns } from "./stand-ins/server";

export const skillNamed = (name: string, body?: string) => skillText(body, { name });

/** A SKILL.md in each folder, named after the folder. */
export const skillsAt = (...folders: string[]) =>
  Object.fromEntries(folders.map((folder) => [`${folder}/SKILL.md`, skillNamed(folder.split("/").at(-1)!)]));

export const pathsOf = (items: { path: string }[]) => items.map(({ path }) => path);

export const noteCodes = ({ origin }) => origin.notes.map(({ code }) => code);

export const noteText = ({ origin }) => origin.notes.map(({ message }) => message).join("\n");

export const textOf = ({ files }, path: string) =>
  Buffer.from(files.find((file) => file.path === path).bytes).toString();

export const refusal = (code: string, message: RegExp = /./) =>
  expect.objectContaining({ code, message: expect.stringMatching(message) });

/** Stand-ins for the tests of one file. Each test starts with empty hosts and an empty cache. */
export function setUpSources() {
  const world = {
    hosts: undefined as unknown as StandIns,
    sources: undefined as unknown as ReturnType<typeof createSources>,
    restart(settings = {}) {
      world.sources = createSources(createHttpClient({ mirror: world.hosts.url, patience: PATIENCE, ...settings }));
    },
    find: (text: string, scope: Scope = "installer") => world.sources.find({ kind: "text", text }, scope),
    paths: async (text: string, scope?: Scope) => pathsOf((await world.find(text, scope)).skills),
    load: async (text: string) => chooseSkill(await world.find(text)).load(),
    requestsTo: (host: string) => world.hosts.requests.filter((request) => request.host === host),
  };
  beforeAll(async () => {
    world.hosts = await startStandIns();
  });
  beforeEach(() => {
    world.hosts.reset();
    world.restart();
  });
  afterAll(() => world.hosts.close());
  return world;
}
