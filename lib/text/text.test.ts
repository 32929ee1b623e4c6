import { expect, test } from "vitest";
import { sentencesOf } from "./sentences";
import { stemOf, topicStemOf } from "./stems";
import { compoundWordsOf, normalise, wordsOf } from "./words";

test.each([
  ["Don't edit read-only C++ or C# files (v2).", ["Don't", "edit", "read", "only", "C++", "or", "C#", "files", "v2"]],
  ["Revisión de código, ПРОВЕРКА кода", ["Revisión", "de", "código", "ПРОВЕРКА", "кода"]],
  ["使用PDF文件", ["使用", "PDF", "文件"]],
  ["see page#top — 🎉", ["see", "page", "top"]],
  ["", []],
])("%j is split into its words", (text, words) => {
  expect(wordsOf(text)).toEqual(words);
});

test("a compound can be kept whole", () => {
  expect(compoundWordsOf("a read-only copy - or not")).toEqual(["a", "read-only", "copy", "or", "not"]);
});

test("text is normalised to one case, apostrophe and form of accent", () => {
  expect(normalise("Don’t CAFE\u0301")).toBe("don't caf\u00e9");
  expect(normalise("不要 使用")).toBe("不要使用");
});

test.each([
  ["Optimises", "optimizing", "optimization"],
  ["copy", "copies", "copied"],
  ["user", "user’s", "Users"],
  ["key", "keys"],
  ["C#", "csharp"],
  ["проверка", "проверки"],
])("%s shares a stem with its other forms", (...forms) => {
  expect(new Set(forms.map(stemOf)).size).toBe(1);
});

test("different words keep different stems", () => {
  expect(new Set(["contract", "contrast", "AWS", "aw"].map(stemOf)).size).toBe(4);
});

test("an abbreviation or a line break does not end a sentence", () => {
  expect(sentencesOf('Reads logs, e.g. syslog\nfiles. Say "tail it." 读取日志。不要删除')).toEqual([
    "Reads logs, e.g. syslog files.",
    'Say "tail it."',
    "读取日志。",
    "不要删除",
  ]);
});

test("a doer shares a topic with its deed", () => {
  expect(["Planners", "builder", "editor"].map(topicStemOf)).toEqual(["plans", "building", "edit"].map(topicStemOf));
});
