import Ajv from "ajv";
import { expect, it } from "vitest";
import published from "@/skillbento.schema.json";
import { rulesJsonSchema } from "./rules-schema";
import { workflowText } from "./workflow";

it("publishes the schema that the rules are read with", () => {
  expect(published).toEqual(rulesJsonSchema());
});

it("publishes a schema that another validator reads alike", () => {
  const validate = new Ajv().compile(published);
  const accept = [{ skill: "pdf", rule: "shell-injection", reason: "Fixed input.", expires: "2030-01-31" }];
  const allow = { hosts: ["*.example.com", "api.example.org"], sources: ["acme/skills"], needs: ["files"] };
  expect(validate({ failOn: "review", exclude: ["test"], allow, accept })).toBe(true);
  expect(validate({ failon: "review" })).toBe(false);
  expect(validate({ accept: [{ skill: "pdf", rule: "shell-injection" }] })).toBe(false);
});

it("shows the workflow that init writes as the example", async () => {
  await expect(workflowText()).toMatchFileSnapshot("../../docs/examples/skills-workflow.yml");
});
