import { readFile } from "node:fs/promises";
import path from "node:path";
import { parse } from "opentype.js";
import { isLatin } from "@/lib/bento/drawable";
import { PUBLIC_FOLDER } from "@/lib/engine/assets";

interface Font {
  name: string;
  weight: 400 | 700;
  data: Buffer;
}

interface PreviewFonts {
  /** The renderer keeps the parsed fonts for as long as it is given this same array. */
  fonts: Font[];
  /** Beyond Latin. */
  hasGlyph(codePoint: number): boolean;
}

async function readFont(name: string, weight: Font["weight"], family: string): Promise<Font> {
  const file = path.join(PUBLIC_FOLDER, "fonts", `${family}-${weight}.woff`);
  return { name, weight, data: await readFile(file) };
}

async function loadLatinFonts(): Promise<PreviewFonts> {
  const loading = ([400, 700] as const).map((weight) => readFont("Bricolage", weight, "bricolage-grotesque"));
  return { fonts: await Promise.all(loading), hasGlyph: () => false };
}

async function loadWiderFonts(): Promise<PreviewFonts> {
  const [{ fonts }, ...extras] = await Promise.all([
    loadLatinFonts(),
    readFont("Noto Sans SC", 700, "noto-sans-sc"),
    readFont("Noto Emoji", 700, "noto-emoji"),
  ]);
  const faces = extras.map(({ data }) => parse(new Uint8Array(data).buffer, { lowMemory: true }));
  return {
    fonts: [...fonts, ...extras],
    hasGlyph: (codePoint) => faces.some((face) => face.charToGlyphIndex(String.fromCodePoint(codePoint)) > 0),
  };
}

let latin: Promise<PreviewFonts> | undefined;
let wider: Promise<PreviewFonts> | undefined;

/** The fonts for Chinese, kana and emoji take 2 MB, so they load only once a text needs them. */
export function fontsFor(text: string): Promise<PreviewFonts> {
  return isLatin(text) ? (latin ??= loadLatinFonts()) : (wider ??= loadWiderFonts());
}
