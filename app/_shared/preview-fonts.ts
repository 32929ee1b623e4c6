import textFont from "@fontsource/bricolage-grotesque/files/bricolage-grotesque-latin-400-normal.woff";
import boldFont from "@fontsource/bricolage-grotesque/files/bricolage-grotesque-latin-700-normal.woff";
import { isLatin } from "@/lib/bento/drawable";

interface PreviewFonts {
  /** The renderer keeps the parsed fonts for as long as it is given this same array. */
  fonts: { name: string; weight: 400 | 700; data: Buffer }[];
  /** Beyond Latin. */
  hasGlyph(codePoint: number): boolean;
}

function bytesOf(font: string | Uint8Array): Buffer {
  return typeof font === "string" ? Buffer.from(font.slice(font.indexOf(",") + 1), "base64") : Buffer.from(font);
}

const LATIN_ONLY: PreviewFonts = {
  fonts: [
    { name: "Bricolage", weight: 400, data: bytesOf(textFont) },
    { name: "Bricolage", weight: 700, data: bytesOf(boldFont) },
  ],
  hasGlyph: () => false,
};

async function loadWiderFonts(): Promise<PreviewFonts> {
  const [{ parse }, ...files] = await Promise.all([
    import("opentype.js"),
    import("@fontsource/noto-sans-sc/files/noto-sans-sc-chinese-simplified-700-normal.woff"),
    import("@fontsource/noto-emoji/files/noto-emoji-emoji-700-normal.woff"),
  ]);
  const extras = files.map((file, index) => ({
    name: `Fallback ${index}`,
    weight: 700 as const,
    data: bytesOf(file.default),
  }));

  const faces = extras.map(({ data }) => parse(new Uint8Array(data).buffer, { lowMemory: true }));
  return {
    fonts: [...LATIN_ONLY.fonts, ...extras],
    hasGlyph: (codePoint) => faces.some((face) => face.charToGlyphIndex(String.fromCodePoint(codePoint)) > 0),
  };
}

let wider: Promise<PreviewFonts> | undefined;

/** The fonts for Chinese, kana and emoji take 2 MB, so they load only once a text needs them. */
export async function fontsFor(text: string): Promise<PreviewFonts> {
  return isLatin(text) ? LATIN_ONLY : (wider ??= loadWiderFonts());
}
