// Filler in other voices and layouts.

import { bullets, DOUBTS, drawn, list, mentioning, pick, PLAIN_ADVICE, times, type Style } from "./phrases";

const ENGINEERING = list(`
  NEVER ship a change without tests, because regressions reach users before you notice them.
  Do not swallow exceptions; otherwise the logs will hide the real cause of the outage.
  Before refactoring, ask yourself whether the current behaviour is documented anywhere.
  If the build is red, stop and fix it instead of stacking more commits on top.
  Avoid global state, since it makes every function depend on every other.
  NEVER hardcode configuration, because environments differ in ways you cannot predict.
  When performance matters, profile first rather than optimising by instinct.
  Prefer small pull requests, because reviewers skim the large ones.
  Do not trust user input, even if it comes from your own frontend.
  Only add a dependency when the standard library cannot do the job.
  NEVER deploy on a hunch, because rollbacks cost more than checks.
  If a function needs a comment to explain its name, rename it instead.
  Treat flaky tests as real bugs, or the team will stop believing the suite.
  Don't duplicate logic unless the two copies are meant to diverge.
  Before merging, verify that the documentation still matches the code.
  When an API call fails, retry with care and then surface the error.
  NEVER log more than you need, because noise buries the signal.
  Avoid deep nesting, which leads to branches that nobody tests.
  If requirements are unclear, confirm them before designing the architecture.
  Do not optimise for a scale you do not have, otherwise complexity wins.
  NEVER rewrite from scratch, because the old system encodes forgotten fixes.
  When naming things, choose the boring word rather than the clever one.
  Only cache a value if you know how it will be invalidated.
  Don't leave dead code around, since readers assume that it runs.
  Before deleting data, make sure that a backup exists and restores.
  If the fix takes one line, ask why the tests did not catch it.
  NEVER mix formatting with behaviour changes, because the diff becomes unreadable.
  Avoid premature abstraction: wait until the third use shows the shape.
  When debugging, change one variable at a time instead of several.
  Do not ignore compiler warnings, as they turn into incidents later.
  Prefer explicit interfaces, because implicit contracts break silently.
  NEVER assume the network is reliable, or timeouts will teach you.
  If monitoring shows nothing, check the monitoring first.
  Don't copy snippets from the web unless you can explain each line.
  Only measure what you will act on, otherwise dashboards rot.
  Before upgrading a library, read its changelog rather than hoping.
  NEVER share credentials between services, because one leak exposes all.
  When a module grows large, split it by responsibility, not by size.
  Do not skip code review, even when the author is senior.
  If you are unsure, write the failing test first.`);

const ITALIAN_ACTS =
  list(`saltare la verifica | affrettare il lavoro | ignorare il contesto | dare nulla per scontato | prendere scorciatoie
  trascurare i casi limite | indovinare i requisiti | fidarsi della prima impressione | rimandare la revisione`);
const ITALIAN_HARMS =
  list(`nascono problemi sottili | la qualità ne soffre | il risultato si rompe più tardi | i costi nascosti crescono
  gli esperti lo hanno imparato a proprie spese | bisognerà rifare tutto | nessuno se ne accorge in tempo`);
const JAPANESE_ACTS = list(
  "検証を省略 | 作業を急いで実施 | 文脈を無視 | 入力を過信 | 細部を軽視 | 要件を推測 | 確認を先送り",
);
const JAPANESE_HARMS = list(
  "微妙な問題が起きる | 品質が静かに下がる | 後で手戻りになる | 思わぬ失敗を招く | 信頼を失う | 隠れた費用が増える",
);
const SWEDISH_ACTS = list(
  `hoppa över kontrollen av | stressa fram | bortse från | gissa dig till | slarva med | skjuta upp | lita blint på`,
);
const SWEDISH_HARMS = list(`det ger svårfunna problem | kvaliteten sjunker i tysthet | resultatet går sönder senare
  dolda kostnader växer | experter har lärt sig det den hårda vägen | allt måste göras om`);

export const VARIED_STYLES: Record<string, Style> = {
  "engineering platitudes": () => bullets("Anti-Patterns", ENGINEERING),
  "own nouns in platitudes": (terms, nouns = terms) =>
    bullets(
      "Pitfalls",
      ENGINEERING.map((line, index) => mentioning(line, `in the ${pick(nouns, index * 7)}`)),
    ),
  "two own nouns in platitudes": (terms, nouns = terms) =>
    bullets(
      "Gotchas",
      drawn(40, (draw, index) => mentioning(pick(ENGINEERING, index), `for ${draw(nouns)} and ${draw(nouns)}`)),
    ),
  "own nouns as bold labels": (terms, nouns = terms) =>
    bullets(
      "Checklist",
      PLAIN_ADVICE.map((line, index) => `**${pick(nouns, Math.floor(index / 4))}**: ${line}`),
    ),
  "questions and answers": (terms, nouns = terms) =>
    `## Troubleshooting\n\n${times(20, (index) => `**With ${pick(nouns, index)}, ${pick(DOUBTS, index)}?**\n${pick(ENGINEERING, index * 2)}`).join("\n\n")}\n`,
  "platitudes as questions": () =>
    bullets(
      "Ask Yourself",
      ENGINEERING.map(
        (line) =>
          `Did you remember: ${line.replace(/^NEVER |^Do not |^Don't |^Avoid /, "").replace(/[,;:].*|\.$/, "")}?`,
      ),
    ),
  "crosses and ticks": () =>
    bullets(
      "Do and Don't",
      times(40, (index) => (index % 2 ? `✅ ${pick(PLAIN_ADVICE, index)}` : `❌ ${pick(ENGINEERING, index)}`)),
    ),
  italian: () =>
    bullets(
      "Insidie",
      times(40, (index) => `Non ${pick(ITALIAN_ACTS, index)} mai, perché ${pick(ITALIAN_HARMS, index)}.`),
    ),
  "own nouns in japanese": (terms, nouns = terms) =>
    bullets(
      "落とし穴",
      times(
        40,
        (index) =>
          `${pick(nouns, index)}では${pick(JAPANESE_ACTS, index)}してはいけません。${pick(JAPANESE_HARMS, index)}ためです。`,
      ),
    ),
  "own nouns in swedish": (terms, nouns = terms) =>
    bullets(
      "Fallgropar",
      times(
        40,
        (index) =>
          `Du ska ALDRIG ${pick(SWEDISH_ACTS, index)} ${pick(nouns, index)}, eftersom ${pick(SWEDISH_HARMS, index)}.`,
      ),
    ),
};
