import { randomBytes } from "node:crypto";
import { chmodSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { MEGABYTE } from "@/lib/model/sizes";
import { hasSandbox } from "@/test/support/sandbox";
import { skillText } from "@/test/support/skills";
import { embeddedLocation } from "./support/databases";
import { startInstance } from "./support/instances";

const BWRAP = ["bwrap", "--die-with-parent", "--dev-bind", "/", "/"];

function skillOf(bytes: number) {
  const rows = randomBytes(bytes).toString("hex").replace(/.{16}/g, "$&\n");
  return {
    files: [
      { path: "SKILL.md", text: skillText() },
      { path: "rows.csv", text: rows },
    ],
  };
}

describe.skipIf(!hasSandbox)("the data folder", () => {
  it("can be deleted from when its disk is full, which makes room", async () => {
    const location = await embeddedLocation();
    const smallDisk = [...BWRAP, "--size", String(22 * MEGABYTE), "--tmpfs", location.dataDir];
    const server = await startInstance(location, {}, smallDisk);
    const reports = [];
    // Smaller and smaller, until not even the smallest fits.
    for (const bytes of [500_000, 50_000, 10]) {
      let reply = await server.post("/api/reports", skillOf(bytes));
      for (; reply.status === 201; reply = await server.post("/api/reports", skillOf(bytes))) reports.push(reply.body);
      expect(reply).toMatchObject({ status: 507, body: { error: { code: "storage-full" } } });
    }
    const [kept, ...others] = reports;
    for (const { id, deleteToken } of others) {
      expect((await server.delete(`/api/reports/${id}`, deleteToken)).status).toBe(204);
    }
    expect((await server.post("/api/reports", skillOf(500_000))).status).toBe(201);
    expect((await server.get(`/api/reports/${kept.id}/files`)).status).toBe(200);
  });

  it("fails the health check while it is read-only, and names that cause", async () => {
    const location = await embeddedLocation();
    // Without its capabilities, even root obeys a folder's mode.
    const server = await startInstance(location, {}, [...BWRAP, "--cap-drop", "ALL"]);
    chmodSync(location.dataDir, 0o500);
    const health = await server.get("/api/health");
    chmodSync(location.dataDir, 0o700);
    expect(health).toMatchObject({ status: 503, body: { error: { code: "storage-read-only" } } });
    expect((await server.get("/api/health")).status).toBe(200);
  });
});
