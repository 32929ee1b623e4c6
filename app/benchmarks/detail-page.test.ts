import { expect, it, vi } from "vitest";
import { SkillbentoError } from "@/lib/model/errors";
import BenchmarkPage from "./[source]/[name]/page";
import { askSkillTester } from "./ask-skilltester";

vi.mock("./ask-skilltester", () => ({ askSkillTester: vi.fn() }));

function pageAfter(code, status) {
  vi.mocked(askSkillTester).mockResolvedValue({ error: new SkillbentoError(code, status, "No result.") });
  return BenchmarkPage({ params: Promise.resolve({ source: "ClawHub", name: "tides" }) });
}

it("answers 404 for a skill that SkillTester does not have, but not for an outage", async () => {
  await expect(pageAfter("not-tested", 404)).rejects.toMatchObject({ digest: expect.stringContaining("404") });
  await expect(pageAfter("skilltester-unavailable", 502)).resolves.toHaveProperty("props");
});
