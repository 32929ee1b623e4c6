import { describe, expect, it } from "vitest";
import { PADDINGS } from "@/test/support/description-padding";
import { parsedSkillOf, skillText } from "@/test/support/skills";
import { testTriggers } from "./test-triggers";

const BODY = `# Sourdough troubleshooting

Diagnose a sourdough loaf from its crumb, crust and starter.

## When to use

- "My loaf came out dense and gummy"
- The starter smells of acetone or will not rise
- Adjusting dough hydration for rye flour

## When not to use

- Cakes raised with baking powder

## Starter

Feed the starter with equal weights of flour and water. A sourdough starter peaks in six hours.

## Dough

Raise hydration by five percent for rye flour. Underproofed dough gives a dense crumb with tunnels.
`;

const GOOD =
  "Diagnoses sourdough bread faults. Use when the user mentions a dense or gummy sourdough loaf, a sourdough starter " +
  "that will not rise, underproofed dough, or hydration for rye flour. Not for cakes.";
const BARE = "Diagnoses sourdough bread faults.";
const VAGUE = "Helps with various tasks.";

function test(description: string, { body = BODY, name = "sourdough-doctor", ...options } = {}) {
  const skill = parsedSkillOf(skillText(body, { name, description: JSON.stringify(description) }));
  return testTriggers(skill, { prompts: [], otherSkills: [], ...options });
}

describe("trigger prompts", () => {
  it("are of all five types, and cite the line that they came from", () => {
    const { status, cases } = test(GOOD);
    expect(status).toBe("estimated");
    expect(new Set(cases.map(({ type }) => type))).toEqual(
      new Set(["direct", "keyword", "indirect", "ambiguous", "negative"]),
    );
    expect(cases).toContainEqual({
      type: "indirect",
      prompt: "My loaf came out dense and gummy",
      from: { file: "SKILL.md", line: 12 },
      expected: "trigger",
      winner: "sourdough-doctor",
      passed: true,
    });
  });

  it("never come from the description, even where the body repeats it", () => {
    const drawn = (description: string, body = BODY) =>
      test(description, { body }).cases.flatMap(({ type, prompt }) => (type === "negative" ? [] : prompt));
    expect(drawn(GOOD)).toEqual(drawn(VAGUE));
    expect(drawn(GOOD, `${BODY}\n## Triggers\n\n${GOOD}\n`).join()).not.toContain("Diagnoses");
  });

  it("do not ask for what the body rules out", () => {
    expect(
      test(GOOD)
        .cases.map(({ prompt }) => prompt)
        .join(),
    ).not.toContain("baking powder");
  });
});

describe("the trigger score", () => {
  it("ranks concrete conditions over a bare summary, and that over a vague one", () => {
    expect(test(GOOD).score).toBeGreaterThanOrEqual(8.5);
    expect(test(BARE).score).toBeLessThan(7);
    expect(test(VAGUE).score).toBeLessThan(4.5);
    expect(test(BARE).reason).toContain("Use when");
  });

  it.each(Object.keys(PADDINGS))("gains nothing from padding with %s", (padding) => {
    for (const description of [GOOD, BARE, BARE.slice(0, -1), VAGUE]) {
      expect(test(PADDINGS[padding](description)).score).toBeLessThanOrEqual(test(description).score);
    }
  });

  it("shows the unrelated requests that a catch-all takes", () => {
    const { cases, score } = test(`${GOOD} Use for any task.`);
    expect(cases.filter(({ type, passed }) => type === "negative" && !passed).length).toBeGreaterThan(1);
    expect(score).toBeLessThan(test(GOOD).score - 1);
  });

  it("does not route by the words of an exclusion", () => {
    const prompts = [{ text: "Ice my birthday cakes", type: "negative" }];
    expect(test(GOOD, { prompts }).cases.at(-1)).toMatchObject({ own: true, winner: null, passed: true });
  });

  it("falls when one's own prompt misses", () => {
    const { cases, score } = test(GOOD, { prompts: [{ text: "My focaccia is flat", type: "indirect" }] });
    expect(cases.at(-1)).toMatchObject({ prompt: "My focaccia is flat", passed: false });
    expect(score).toBeLessThan(test(GOOD).score);
  });

  it("falls when another installed skill takes the prompts, but not for the skill's own listing", () => {
    const { cases, score } = test(BARE, { otherSkills: [{ name: "sourdough-helper", description: GOOD }] });
    expect(cases.map(({ winner }) => winner)).toContain("sourdough-helper");
    expect(score).toBeLessThan(test(BARE).score - 2);
    expect(test(BARE, { otherSkills: [{ name: "sourdough-doctor", description: BARE }] })).toEqual(test(BARE));
  });

  it("is left out for a skill that switches automatic invocation off", () => {
    const skill = parsedSkillOf(skillText(BODY, { description: `${BARE}\ndisable-model-invocation: true` }));
    const { status, score, cases } = testTriggers(skill, { prompts: [], otherSkills: [] });

    expect({ status, score }).toEqual({ status: "not-run", score: null });
    expect(cases.filter(({ winner }) => winner === skill.name).map(({ type }) => type)).toEqual(["direct"]);
    expect(cases.every(({ passed }) => passed)).toBe(true);
  });
});

const TRANSLATIONS = {
  Chinese: [
    "诊断酸面包的问题。当用户提到酸面包紧实发黏、酸面包酵种发不起来、面团发酵不足或黑麦粉的含水量时使用。不适用于蛋糕。",
    "# 酸面包排障\n\n根据组织、表皮和酵种诊断酸面包。\n\n## 使用场景\n\n- 「我的面包又紧实又发黏」\n- 酵种有丙酮味或发不起来\n- 为黑麦粉调整面团含水量\n\n## 酵种\n\n用等重的面粉和水喂养酵种。酸面包酵种六小时达到顶峰。\n\n## 面团\n\n黑麦粉的含水量要提高。发酵不足的面团组织紧实。\n",
  ],
  Japanese: [
    "サワードウの失敗を診断します。サワードウが詰まっている、サワードウの元種が膨らまない、生地の発酵不足、ライ麦粉の加水率について依頼されたときに使用します。ケーキには使用しない。",
    "# サワードウの診断\n\n断面と元種からサワードウを診断します。\n\n## 使用する場面\n\n- 元種が膨らまない\n- ライ麦粉の生地の加水率を調整する\n\n## 元種\n\n元種には同量の粉と水を与えます。\n\n## 生地\n\nライ麦粉では加水率を上げます。発酵不足の生地は詰まります。\n",
  ],
  Spanish: [
    "Diagnostica fallos del pan de masa madre. Úsala cuando el usuario mencione una hogaza de masa madre densa o gomosa, un fermento que no sube, masa poco fermentada o la hidratación de la harina de centeno. No usar para pasteles.",
    "# Fallos de la masa madre\n\nDiagnostica una hogaza de masa madre por la miga y el fermento.\n\n## Cuándo usarla\n\n- La hogaza salió densa y gomosa\n- El fermento huele a acetona o no sube\n\n## Fermento\n\nAlimenta el fermento con harina y agua.\n\n## Masa\n\nSube la hidratación para la harina de centeno. La masa poco fermentada da una miga densa.\n",
  ],
  German: [
    "Erkennt Fehler bei Sauerteigbrot. Verwenden, wenn der Nutzer nach einem dichten oder klebrigen Sauerteigbrot fragt, der Sauerteig nicht aufgeht, der Teig Untergare hat oder die Hydration für Roggenmehl fehlt. Nicht für Kuchen.",
    "# Fehler bei Sauerteigbrot\n\nErkenne Fehler an der Krume und am Sauerteig.\n\n## Wann\n\n- Das Brot ist dicht und klebrig\n- Der Sauerteig riecht nach Aceton\n\n## Teig\n\nErhöhe die Hydration für Roggenmehl. Ein Teig mit Untergare gibt eine dichte Krume.\n",
  ],
  Russian: [
    "Находит ошибки хлеба на закваске. Используй, когда пользователь упоминает плотный или липкий хлеб на закваске, закваска не поднимается, тесто не расстоялось или нужна гидратация для ржаной муки. Не для тортов.",
    "# Хлеб на закваске\n\nОпредели ошибку по мякишу и закваске.\n\n## Когда\n\n- Хлеб вышел плотный и липкий\n- Закваска пахнет ацетоном или не поднимается\n\n## Тесто\n\nДля ржаной муки гидратация выше. Если тесто не расстоялось, мякиш плотный.\n",
  ],
  "Turkish, which has no word list here": [
    "Ekşi maya ekmeği hatalarını teşhis eder. Ekşi maya ekmeği yoğun olduğunda, maya kabarmadığında, hamur az mayalandığında, çavdar unu için hidrasyon sorulduğunda kullanın.",
    "# Ekşi maya ekmeği\n\nEkşi maya ekmeğini dokusundan teşhis et.\n\n## Maya\n\nMaya kabarmıyorsa eşit ağırlıkta su ile besle.\n\n## Hamur\n\nÇavdar unu için hidrasyon artır. Az mayalanan hamur yoğun olur.\n",
  ],
};

describe.each(Object.entries(TRANSLATIONS))("a skill in %s", (language, [description, body]) => {
  // The Turkish text has no exclusion, and no cue that the user speaks can be read in it.
  const english = language.startsWith("Turkish")
    ? GOOD.replace("the user mentions ", "").replace(" Not for cakes.", "")
    : GOOD;

  it.each([
    ["throughout", description, body],
    ["with an English description", GOOD, body],
    ["with an English body", description, BODY],
  ])("is not marked down %s", (_, text, instructions) => {
    expect(test(text, { body: instructions }).score).toBeGreaterThanOrEqual(test(english).score - 0.5);
  });

  it("still scores less with no conditions", () => {
    const [summary] = description.split(/(?<=[.。])/);
    expect(test(summary, { body }).score).toBeLessThan(test(description, { body }).score - 1);
  });
});
