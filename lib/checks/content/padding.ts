import { ramp, sumOf } from "./scale";
import type { Tie } from "./ties";

/** One line is too little to judge, so each takes the mean tie of this many on either side. */
const REACH = 7;
/** Mean ties at which text is wholly loose and wholly tied. */
const LOOSE = 0.48;
const TIED = 0.77;
/** Real skills break up their advice with steps and facts. In an unbroken run this long, it must be tied more firmly. */
const RUN = 24;
const RUN_SURCHARGE = 0.35;
/** Description moves from topic to topic, so it is held to a lower bar than advice. */
const DESCRIPTION_ALLOWANCE = 0.27;
/** Any skill has a few general remarks. They start to count as padding, and count in full, at these many. */
const FEW = 2;
const BULK = 10;
/** Each tied line earns room for this much of a loose one. */
const USUAL_SHARE = 0.1;
/** Among this many loose lines, a half-tied one is most likely more of the same, and loses the benefit of the doubt. */
const MASS = 30;
const SEVERITY = 0.75;

/** From 0 to 1 for each, how nearly it lies in an unbroken run. */
function runsOf(ties: Tie[]): number[] {
  const densities = ties.map(
    ({ position }, index) => RUN / ((ties[index + RUN - 1]?.position ?? Infinity) - position + 1),
  );
  return ties.map((_, index) => ramp(Math.max(...densities.slice(Math.max(0, index - RUN + 1), index + 1)), 0.7, 0.9));
}

/** From 0 to 1, how far each statement belongs to a mass of loosely tied text. */
export function paddingAmong(ties: Tie[], kind: "advice" | "description"): number[] {
  const handicaps = kind === "advice" ? runsOf(ties).map((run) => run * RUN_SURCHARGE) : [];
  const looseness = ties.map((_, index) => {
    const around = ties.slice(Math.max(0, index - REACH), index + REACH + 1);
    const usual = sumOf(around, ({ firmness }) => firmness) / around.length;
    return 1 - ramp(usual - (handicaps[index] ?? -DESCRIPTION_ALLOWANCE), LOOSE, TIED);
  });
  const loose = sumOf(looseness, (each) => each);
  const excess = loose - USUAL_SHARE * (ties.length - loose);
  const bulk = ramp(excess, FEW, BULK);
  const doubt = 1 - SEVERITY * ramp(excess, BULK, MASS);
  return looseness.map((each) => bulk * Math.min(1, each / doubt));
}
