import { javascript } from "../examples";
import { lineCounter } from "../lines";
import type { SecurityRule } from "../rule";

const PACKER = /eval\(function\(p,a,c,k,e,[dr]\)|__pyarmor__\(|(?:\b_0x[\da-f]{4,6}\b[^_]{1,60}){8}|[[\]()!+]{200}/;

export const obfuscatedCode: SecurityRule = {
  id: "obfuscated-code",
  title: "Holds obfuscated or packed code",
  why: "Its real behaviour appears only when it runs, so no review can vouch for it.",
  fix: "Ship the readable source.",
  category: "Hidden content",
  kind: "unsafe",
  severity: "high",
  examples: {
    flags: [javascript("eval(function(p,a,c,k,e,d){return p}('0',1,1,'x'.split('|'),0,{}))")],
    allows: [javascript("const mask = 0xff00;")],
  },
  inFile({ path, text, isScript }) {
    const match = isScript && text ? PACKER.exec(text) : null;
    return match && text
      ? [
          {
            at: { file: path, line: lineCounter(text)(match.index) },
            near: match[0],
            detail: "This is the output of an obfuscator.",
          },
        ]
      : [];
  },
};
