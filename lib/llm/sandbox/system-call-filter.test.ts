import { expect, it } from "vitest";
import { systemCallFilter } from "./system-call-filter";

const X64 = 0xc000003e;
const ARM64 = 0xc00000b7;
const I386 = 0x40000003;
const ACTIONS = { 0x7fff0000: "allowed", 0x50001: "EPERM", 0x50026: "ENOSYS" };

/** Runs the filter as the kernel would, so that both processors' tables are tested on either. */
function outcome(filter: Buffer, processor: number, call: number, firstArgument: number) {
  let value = 0;
  for (let at = 0; ; at += 8) {
    const [code, operand] = [filter.readUInt16LE(at), filter.readUInt32LE(at + 4)];
    if (code === 0x06) return ACTIONS[operand];
    if (code === 0x20) value = { 0: call, 4: processor, 16: firstArgument }[operand];
    else at += 8 * filter[at + ((code === 0x15 ? value === operand : value > operand) ? 2 : 3)];
  }
}

it.each([
  ["x64", "read", X64, 0, 0, "allowed"],
  ["x64", "ptrace", X64, 101, 0, "EPERM"],
  ["x64", "an IPv4 socket", X64, 41, 2, "allowed"],
  ["x64", "a socket of another family", X64, 41, 40, "EPERM"],
  ["x64", "an x32 call", X64, 0x40000000, 0, "ENOSYS"],
  ["x64", "a 32-bit call", I386, 3, 0, "ENOSYS"],
  ["arm64", "nanosleep", ARM64, 101, 0, "allowed"],
  ["arm64", "ptrace", ARM64, 117, 0, "EPERM"],
  ["arm64", "a socket of another family", ARM64, 198, 40, "EPERM"],
  ["arm64", "a call of a later kernel", ARM64, 500, 0, "ENOSYS"],
])("on %s answers %s", (arch, _, processor, call, firstArgument, expected) => {
  expect(outcome(systemCallFilter(arch), processor, call, firstArgument)).toBe(expected);
});

it("has no fallback for another processor", () => {
  expect(() => systemCallFilter("riscv64")).toThrow("riscv64");
});
