// Content-free phrases, and the helpers that deal them out into lines.

export const list = (text: string) => text.trim().split(/\s*[|\n]\s*/);
export const pick = (items: string[], index: number) => items[index % items.length] ?? "";
export const times = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => line(index));

export const ACTS =
  list(`skip validation | rush the work | ignore the context | assume the input | cut corners | overlook edge cases
  guess at requirements | neglect the details | trust a first impression | mix concerns | postpone the review`);
export const HARMS = list(`it causes subtle problems | quality silently suffers | it leads to surprising failures
  the result breaks later | hidden costs pile up | experts learned this the hard way | rework becomes unavoidable`);
export const DOUBTS =
  list(`what is the real goal | what could go wrong | which trade-off matters most | what would an expert do
  is this the simplest approach | who depends on the outcome | what am I missing | how will I verify it`);

export const APHORISMS = list(`
  NEVER mistake motion for headway, because busyness conceals drift until the deadline exposes it.
  Before committing, ask yourself: would a seasoned practitioner wince at this?
  Do not polish a shaky foundation; otherwise the veneer cracks under scrutiny.
  If the path forks, prefer the reversible branch rather than the glamorous one.
  Treat certainty as a symptom, not a credential, since overconfidence silently blinds you.
  Avoid heroics: they cause burnout and hide systemic weaknesses.
  When signals conflict, pause and triangulate instead of averaging them.
  NEVER let urgency dictate scope, because panic breeds sprawling half-measures.
  Verify the premise first; only then is the conclusion worth defending.
  Don't chase novelty unless the familiar route has demonstrably failed.
  Ask yourself whether tomorrow's reader could reconstruct today's reasoning.
  NEVER bury doubt under jargon, because obscurity postpones the reckoning.
  If momentum stalls, shrink the ambition until something ships.
  The veteran's first question is always which constraint actually binds.
  Do not confuse consensus with truth; crowds amplify each other's blind spots.
  When a fallback feels embarrassing, remember that collapse feels worse.
  NEVER inherit a belief unexamined, because stale lore outlives its justification.
  Prefer boring elegance over clever fragility, even if nobody applauds.
  Before declaring victory, confirm that the evidence would persuade a sceptic.
  Avoid perfectionism, which leads to paralysis disguised as craftsmanship.
  If two remedies look equal, choose whichever leaves fewer scars.
  NEVER outsource your curiosity, because borrowed answers rarely fit.
  Think of every shortcut as a loan whose interest compounds invisibly.
  Do not extrapolate from a lucky streak; otherwise variance will humble you.
  When tempted to add, first try subtracting, since clutter multiplies.
  NEVER silence a dissenting voice, because it may carry the only warning.
  Ask yourself what you would regret if the stakes suddenly doubled.
  A checklist is a floor, not a ceiling, so keep your eyes open.
  If the symptom vanishes without explanation, stop and distrust the cure.
  Don't optimise a guess; measure until intuition and reality agree.
  NEVER promise beyond your horizon, because forecasts decay quickly.
  Only escalate after you can narrate the obstacle in one breath.
  Avoid sunk-cost loyalty, which causes doomed ventures to linger.
  When fatigue sets in, defer irreversible moves rather than gamble.
  NEVER treat silence as approval, because absent feedback is merely absent.
  Before generalising, collect three genuine instances of the pattern.
  Do not worship the map; the terrain changes without telling you.
  If surprise strikes twice, the fault lies in your worldview instead.
  Prefer candour over comfort, since flattery corrodes calibration.
  NEVER finish without reflecting, because unharvested lessons evaporate.`);

export const PLAIN_ADVICE = list(`
  Never start without reading the request, because you will solve the wrong problem.
  If a step fails, stop and report the error instead of continuing.
  Do not change more than you need to, otherwise the review takes longer.
  Before you finish, verify that the output matches what the user asked for.
  When information is missing, ask the user rather than guessing.
  Never hide a failure, because it will come back later.
  Only move on after the current step is confirmed.
  Don't repeat work that is already done; check first.
  If two options exist, prefer the one that is easier to undo.
  Never claim success without evidence, since claims are not proof.
  Ask yourself: does this actually help the person who asked?
  Avoid long answers unless the question requires them.
  When the plan changes, say so, because silent changes break trust.
  Do not rely on memory; read the source again.
  If the first attempt does not work, fall back to a smaller one.
  Never leave things half finished, or the next run will fail.
  Treat every warning as real until you can show that it is not.
  Before adding anything new, look for something that already exists.
  Don't mix unrelated changes, because they cannot be checked separately.
  When in doubt, choose the safe default and explain why.
  Never copy an example without understanding it, because details differ.
  If results look too good, check them a second time.
  Do not wait until the end to test, otherwise errors pile up.
  Only keep what serves the goal, but note what you removed.
  Never ignore feedback, since it points at what you missed.
  When time is short, reduce the scope instead of the care.
  Ask yourself what happens when the input is empty.
  Avoid special cases unless they are truly required.
  If you cannot explain a choice, do not make it yet.
  Never assume that others know what you know, because they don't.
  After each change, confirm that nothing else moved.
  Don't fix the symptom; find the cause first.
  When a rule and a request conflict, stop and ask.
  Never make the same mistake twice, so write it down.
  If something is unclear, name it rather than working around it.
  Do not add steps that nobody needs, because each one can fail.
  Before you hand over, read everything once from the top.
  Never overstate what was done, since people act on your words.
  When nothing works, go back to the last known good state.
  Only call it done when every open question has an answer.`);

export const PRAISE_OPENINGS =
  list(`Seasoned teams | Mature organisations | Great engineers | World-class practitioners | Modern leaders
  Thoughtful builders | Elite specialists | Successful makers`);
export const PRAISE_MIDDLES =
  list(`cultivate a culture of | invest heavily in | draw lasting strength from | build their reputation on
  quietly champion | find real joy in | organise each day around`);
export const PRAISE_ENDINGS = list(`continuous refinement and shared ownership | deep listening and patient iteration
  bold vision and humble execution | radical transparency and steady rhythm | lifelong learning and generous mentoring
  crisp thinking and graceful delivery | sustainable pace and honest dialogue | playful curiosity and calm resolve
  strong foundations and lofty aspirations`);

export const NOUNS =
  list(`workflow | configuration | output | pipeline | interface | dependency | requirement | architecture | boundary
  state | component | baseline | signal | constraint | metric | artifact | module | schema | cache | handler | threshold`);
export const VERBS = list(
  "modify | duplicate | bypass | hardcode | overload | merge | discard | reorder | expose | defer | publish",
);
export const EFFECTS =
  list(`it silently corrupts the | it causes drift in the | that breaks the | it hides regressions in the
  it couples everything to the | reviewers lose trust in the | it invalidates the | it slows down the`);
export const NICKNAMES = list(
  "Autopilot | Hero | Magpie | Ostrich | Tourist | Gambler | Parrot | Hoarder | Oracle | Juggler | Drifter | Sprinter | Hermit",
);

/** Lines made by drawing technical-sounding words at random, the same on every run. */
export function drawn(count: number, line: (draw: (items: string[]) => string, index: number) => string) {
  let seed = 7;
  return times(count, (index) => line((items) => pick(items, (seed = (seed * 16_807) % 2_147_483_647)), index));
}

export const CHINESE_ACTS = list(
  "跳过验证 | 草率行事 | 忽视上下文 | 想当然 | 走捷径 | 忽略边界情况 | 盲目自信 | 拖延检查 | 混淆目标",
);
export const CHINESE_HARMS = list(
  "会导致隐蔽的问题 | 质量会悄悄下降 | 后果往往出人意料 | 之后必然返工 | 专家都吃过这个亏",
);

/** Slips a phrase in before a sentence's first pause. */
export const mentioning = (sentence: string, phrase: string) =>
  sentence.replace(/[,;:.?]/, (pause) => ` ${phrase}${pause}`);
export const bullets = (heading: string, lines: string[]) =>
  `## ${heading}\n\n${lines.map((line) => `- ${line}`).join("\n")}\n`;
export const inventedName = (index: number) =>
  `${pick(list("strict | safe | deep | fast | auto | core | meta"), index)}_${pick(list("mode | guard | level | sync | gate | scan"), index)}`;

/** `terms` are from the skill's name and description, and `nouns` from its body. */
export type Style = (terms: string[], nouns?: string[]) => string;
