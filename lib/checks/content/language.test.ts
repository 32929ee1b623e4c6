import { expect, test } from "vitest";
import { EXPERT_SKILL, EXPERT_SKILL_TRANSLATIONS, TUTORIAL_SKILL } from "@/test/support/scored-skills";
import { parsedSkillOf, skillText } from "@/test/support/skills";
import { UNLISTED_TRANSLATIONS } from "@/test/support/translations";
import { readSkill } from "./reading";

const read = (text: string) => readSkill(parsedSkillOf(text));

test.each([
  ["English", "Never resend a batch, because the printer has it already."],
  ["Chinese", "不要重发整批，因为打印机已经缓存了它。"],
  ["Japanese", "プリンターが保持しているので、バッチを再送してはいけません。"],
  ["Korean", "프린터가 이미 저장했기 때문에 배치를 다시 보내지 마세요."],
  ["Spanish", "Nunca reenvíes el lote, porque la impresora ya lo tiene en su memoria."],
  ["Portuguese", "Nunca reenvie o lote, porque a impressora já tem os dados em uma fila da memória."],
  ["French", "Ne renvoyez jamais le lot, car il est déjà dans la mémoire des imprimantes."],
  ["German", "Sende den Stapel niemals erneut, weil der Drucker ihn schon im Speicher hat."],
  ["Dutch", "Stuur de batch nooit opnieuw, omdat de printer het al in een buffer heeft."],
  ["Indonesian", "Jangan kirim ulang kumpulan itu, karena pencetak sudah menyimpannya di dalam memori."],
  ["Ukrainian", "Ніколи не надсилайте пакет знову, бо принтер вже зберіг його і чекає."],
  ["Hindi", "बैच को दोबारा कभी न भेजें, क्योंकि वह प्रिंटर में पहले से है।"],
  ["Russian", "Никогда не отправляйте пакет снова, потому что принтер уже сохранил его."],
])("a warning with its reason is recognised in %s", (name, sentence) => {
  const { language, statements } = read(skillText(sentence));
  expect(language.name).toBe(name);
  expect([...(statements[0]?.cues ?? [])]).toEqual(expect.arrayContaining(["warning", "reason"]));
});

test("English is read word by word, a listed language by its phrases and any other by its form", () => {
  const { Chinese } = EXPERT_SKILL_TRANSLATIONS;
  const depths = [EXPERT_SKILL, TUTORIAL_SKILL, Chinese, UNLISTED_TRANSLATIONS.Czech].map(
    (text) => read(text).language.depth,
  );
  expect(depths).toEqual(["words", "words", "phrases", "form"]);
});

test("a description may be in another language than the body", () => {
  const text = skillText("Send one label first.", {
    description: "打印快递标签。当用户要打印标签时使用。不适用于发票。",
  });
  expect(read(text).description).toMatchObject({ hasTrigger: true, exclusions: ["不适用于发票。"] });
});
