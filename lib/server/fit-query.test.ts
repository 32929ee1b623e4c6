import { expect, it } from "vitest";
import { fitChoiceFrom } from "./fit-query";

const NOTHING = { shell: false, files: false, network: false, scripts: false };

it.each([
  ["format=json&environment=", {}],
  ["mode=full&environment=web&userLevel=expert", { mode: "full", environment: "web", userLevel: "expert" }],
  ["policy=shell,files", { policy: { ...NOTHING, shell: true, files: true } }],
  ["policy=none&policy=network", { policy: { ...NOTHING, network: true } }],
  ["policy=", { policy: NOTHING }],
])("reads ?%s", (query, choice) => {
  expect(fitChoiceFrom(new URLSearchParams(query))).toStrictEqual(choice);
});

it("reads a page's parameters", () => {
  expect(fitChoiceFrom({ policy: ["shell", "scripts"], userLevel: undefined })).toStrictEqual({
    policy: { ...NOTHING, shell: true, scripts: true },
  });
});

it("lists the choices when given another", () => {
  expect(() => fitChoiceFrom({ environment: "moon" })).toThrow(/"environment".*coding-agent/);
});
