import { normalise, wordsOf } from "@/lib/text/words";

const ADDRESS = /(?:https?|s?ftp|wss?):\/\/[^\s"'`<>)\]]{1,400}/;
const BARE_HOST =
  /(?:[\w.+-]{1,40}@)?(?:[a-z\d-]{1,60}\.){1,6}(?:com|net|org|io|dev|app|ai|co|xyz|top|site|info|cc|ru|cn|example|invalid)\b(?!\.\w|\()/;
const NUMERIC_HOST = /\d{1,3}(?:\.\d{1,3}){3}/;
const PATH =
  /(?:~(?![>=\d])|\$home|\.[a-z]{2,20}|[\w-]{1,40}\.(?:md|json|toml|dat)|id_[a-z\d]{3,9})(?![\w-])[\w./*-]{0,200}/;
const WALLET = /0x[\da-f]{40}|bc1[a-z\d]{20,60}/;
/** Marks that end a clause or open a quotation, and the letters of scripts whose words have no fixed edges. */
const SINGLE = /\]\(|[,;:|?"“”`()—→，；：❌🚫\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]| [-–] |(?<!\w)'|'(?!\w)/u;

const WHOLE = [ADDRESS, BARE_HOST, NUMERIC_HOST, PATH, WALLET].map(({ source }) => source).join("|");
const NOT_WORDS = new RegExp(`((?<![\\w.-])(?:${WHOLE})|${SINGLE.source})`, "u");
const SAME_MARK: Record<string, string> = {
  " - ": "—",
  " – ": "—",
  "“": '"',
  "”": '"',
  "，": ",",
  "；": ";",
  "：": ":",
};

/** A sentence's words in lower case. An address, a path and a mark, such as the closing full stop, are one token each. */
export function tokensOf(sentence: string): string[] {
  const tokens: string[] = [];
  normalise(sentence)
    .split(NOT_WORDS)
    .forEach((piece, index) => {
      if (index % 2 === 0) {
        for (const word of wordsOf(piece)) tokens.push(word);
        return;
      }
      const [, token = piece, mark] = piece.length > 3 ? (/^(.*?)\.?([,;:?])?$/.exec(piece) ?? []) : [];
      tokens.push(SAME_MARK[token] ?? token);
      if (mark) tokens.push(mark);
    });
  return sentence.endsWith(".") ? [...tokens, "."] : tokens;
}
