import { describe, expect, it } from "vitest";
import { decodeText, looksBinary } from "./decode";

const TEXT = "---\nname: café\ndescription: Plain text, mostly.\n---\n";
const utf16 = (text) => Buffer.from(text, "utf16le");
const utf32 = (text) => Buffer.from(Uint32Array.from([...text], (each) => each.codePointAt(0)).buffer);

describe("decodeText", () => {
  it.each([
    ["UTF-8", Buffer.from(TEXT), "utf-8", false],
    ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`), "utf-8", true],
    ["UTF-16LE with a mark", utf16(`\ufeff${TEXT}`), "utf-16le", true],
    ["UTF-16BE with a mark", utf16(`\ufeff${TEXT}`).swap16(), "utf-16be", true],
    ["UTF-16LE without a mark", utf16(TEXT), "utf-16le", false],
    ["UTF-16BE without a mark", utf16(TEXT).swap16(), "utf-16be", false],
    ["UTF-32LE", utf32(`\ufeff${TEXT}`), "utf-32", true],
    ["UTF-32BE", utf32(`\ufeff${TEXT}`).swap32(), "utf-32", true],
    ["Windows-1252", Buffer.from(TEXT, "latin1"), "windows-1252", false],
  ])("reads %s", (_, bytes, encoding, hasByteOrderMark) => {
    expect(decodeText(bytes)).toEqual({ text: TEXT, encoding, hasByteOrderMark, lineEnding: "lf" });
    expect(looksBinary(bytes)).toBe(false);
  });

  it("keeps the curly quotes and dashes of Windows-1252", () => {
    expect(decodeText(Buffer.from("a \x93b\x94 \x96 c", "latin1")).text).toBe("a “b” – c");
  });

  it("reads the East Asian code pages", () => {
    expect(decodeText(Buffer.from("d6d0cec4bcbcc4dc", "hex")).text).toBe("中文技能");
    expect(decodeText(Buffer.from("82b182f182c982bf82cd", "hex")).text).toBe("こんにちは");
  });

  it("keeps UTF-8 that has one damaged byte", () => {
    const bytes = Buffer.concat([Buffer.from("技能评估与审核"), Buffer.from([0xff])]);
    expect(decodeText(bytes).text).toBe("技能评估与审核\ufffd");
  });

  it.each([
    ["a\r\nb\r\n", "crlf"],
    ["a\rb\r", "cr"],
  ])("turns the endings of %j into line feeds", (text, lineEnding) => {
    expect(decodeText(Buffer.from(text))).toMatchObject({ text: "a\nb\n", lineEnding });
  });
});

it("tells an image from text", () => {
  expect(looksBinary(Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"))).toBe(true);
  expect(looksBinary(Buffer.from("echo \u001b[31mred\u001b[0m\n"))).toBe(false);
});
