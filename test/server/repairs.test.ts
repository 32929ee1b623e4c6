import { expect, it } from "vitest";
import { repairPlanSchema } from "@/lib/model/repairs";
import { skillText } from "@/test/support/skills";
import { startApi } from "./support/api";

const files = [
  { path: "SKILL.md", text: skillText("Read POTS.md.\n") },
  { path: "pots.md", text: "Half a litre." },
];

it("plans every repair, or only the chosen ones", async () => {
  const api = await startApi();
  const plan = repairPlanSchema.parse((await api.post("/api/repairs", { files, folderName: "stock-check" })).body);
  expect(plan.repairs.map(({ rule }) => rule)).toEqual(["name-differs-from-folder", "wrong-case"]);
  expect(plan.files).toEqual([{ path: "SKILL.md", text: skillText("Read pots.md.\n", { name: "stock-check" }) }]);

  const one = await api.post("/api/repairs", { files, folderName: "stock-check", only: [plan.repairs[1].id] });
  expect(one.body.files).toEqual([{ path: "SKILL.md", text: skillText("Read pots.md.\n") }]);
});

it("names what is wrong with a request", async () => {
  const api = await startApi();
  expect((await api.post("/api/repairs", {})).body.error.message).toContain("files");
  expect((await api.post("/api/repairs", { files: [files[1]] })).body.error.code).toBe("no-skill");
});
