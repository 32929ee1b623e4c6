import { expect, it } from "vitest";
import { removeServerPaths } from "./server-paths";

it.each([
  "/home/runner/bench/results/Template.json",
  "/data/x",
  "/Users/Bench Host/Library/Application Support/runs/out.md",
  "/srv/基准/结果/报告.md",
  "~/bench/results",
  "./results/tides",
  "../runs/7/log.txt",
  "$HOME/bench/out",
  "file:///srv/bench/report.md",
  String.raw`C:\Users\bench\results\Template.json`,
  String.raw`D:\\bench\\Program Files (x86)\\run.log`,
  "C:/bench/run.log",
  String.raw`\\fileserver\bench\run.log`,
  "results/ClawHub/tide-tables-1.2.0/baseline",
  "results/Template.json",
  "ClawHub/tides/with_skill/C_01",
])("removes %s", (path) => {
  expect(removeServerPaths(`See ${path}. Then (${path}), "${path}" and path=${path}`)).toBe(
    'See [path removed]. Then ([path removed]), "[path removed]" and path=[path removed]',
  );
});

it.each([
  "Passed 11/12 tasks on 2026/04/02, a pass/fail test of read/write/delete and I/O.",
  "Run /commit, then scripts/run.py.",
  "See https://example.invalid/skills/tides/SKILL.md for more.",
  "ClawHub/tide-tables-1.2.0",
  "Input / output, and/or TCP/IP",
])("keeps %s", (text) => {
  expect(removeServerPaths(text)).toBe(text);
});

it.each(["a/", "/", "a", "\\", "/a B", "./", "C:\\", "a.", "$a"])("gets through a megabyte of %j", (unit) => {
  expect(removeServerPaths(`${unit.repeat(1_000_000 / unit.length)} /srv/bench/x`)).not.toContain("bench");
});
