import { describe, expect, it } from "vitest";
import { folderOf, integrityOf } from "@/test/support/integrity";
import { INTEGRITY_RULES } from "./rules";

describe.each(INTEGRITY_RULES)("$id", ({ id, severity, examples }) => {
  it.each(examples.flags)("flags %j", async (files) => {
    const { findings } = await integrityOf(folderOf(files));
    const own = findings.filter(({ rule }) => rule === id);
    expect(own).toHaveLength(1);
    expect(["warning", severity]).toContain(own[0]?.severity);
  });

  it.each(examples.allows)("allows %j", async (files) => {
    expect((await integrityOf(folderOf(files))).findings).toEqual([]);
  });
});
