import { readFileSync, statSync, symlinkSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { createWorkspace } from "@/test/support/cli";
import { skillText } from "@/test/support/skills";

const BROKEN = {
  "sample-skill/SKILL.md": skillText("Read POTS.md, then run `./count.sh`.\n"),
  "sample-skill/pots.md": "Half a litre.\n",
  "sample-skill/count.sh": "#!/bin/sh\r\nwc -l stock.csv\r\n",
};

it("prints the repairs with --dry-run, makes them without, and then has nothing to do", async () => {
  const { folder, run } = createWorkspace(BROKEN);
  const read = (file: string) => readFileSync(path.join(folder, "sample-skill", file), "utf8");

  const planned = await run(["fix", "sample-skill", "--dry-run"]);
  expect(planned.stdout).toContain("+Read pots.md, then run");
  expect(planned.stdout).toContain("3 repairs planned");
  expect(read("SKILL.md")).toBe(BROKEN["sample-skill/SKILL.md"]);

  expect(await run(["fix", "."])).toMatchObject({ code: 0, stdout: expect.stringContaining("3 repairs made") });
  expect(read("SKILL.md")).toBe(skillText("Read pots.md, then run `./count.sh`.\n"));
  expect(read("count.sh")).toBe("#!/bin/sh\nwc -l stock.csv\n");
  expect(statSync(path.join(folder, "sample-skill/count.sh")).mode & 0o100).toBe(0o100);
  expect((await run(["fix", "sample-skill/SKILL.md"])).stdout).toContain("Nothing to repair");
});

it("does not write through a link", async () => {
  const { "sample-skill/count.sh": script, ...rest } = BROKEN;
  const { folder, run } = createWorkspace({ ...rest, ".git/HEAD": "", "shared/count.sh": script });
  symlinkSync("../shared/count.sh", path.join(folder, "sample-skill/count.sh"));
  const { stderr, stdout } = await run(["fix", "sample-skill"]);
  expect(stderr).toContain("count.sh is reached through a link");
  expect(stdout).toContain("1 repair made");
  expect(readFileSync(path.join(folder, "shared/count.sh"), "utf8")).toBe(script);
});

it("refuses anything but a folder on this computer", async () => {
  const { run } = createWorkspace();
  expect(await run(["fix", "acme/skills"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("no file or folder"),
  });
});
