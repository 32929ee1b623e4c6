const ESCAPE = /\\(?:x([\da-f]{2})|u([\da-f]{4})|u\{([\da-f]{1,5})\}|([0-7]{1,3})|([^]))/gi;
const SINGLE: Record<string, string> = {
  n: "\n",
  r: "\r",
  t: "\t",
  "\n": "",
  "\\": "\\",
  "'": "'",
  '"': '"',
  "`": "`",
};

/** The backslash escapes that Python, JavaScript and the shell's `$'…'` share. Unknown ones stay as written. */
export function unescape(text: string): string {
  if (!text.includes("\\")) return text;
  return text.replace(
    ESCAPE,
    (whole, byte?: string, unit?: string, point?: string, octal?: string, single?: string) => {
      if (single !== undefined) return SINGLE[single] ?? whole;
      return String.fromCodePoint(octal === undefined ? parseInt(byte ?? unit ?? point ?? "", 16) : parseInt(octal, 8));
    },
  );
}
