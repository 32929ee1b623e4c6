import type { SkillReading } from "@/lib/checks/content/reading";
import { weighSkill, type Subject } from "@/lib/checks/content/subject";
import { measureSignals, type Measurements } from "@/lib/checks/signals/signals";
import { valuesOf, type Profile } from "./estimate";
import { factsOf } from "./facts";
import type { Formulas, Weights } from "./weights";

export interface Observation {
  subject: Subject;
  measurements: Measurements;
  profile: Profile;
}

/** An observed skill with the weights that score it. */
export interface Assessment extends Observation {
  model: Weights;
  formulas: Formulas;
  everydayStems: ReadonlySet<string>;
}

export function observe(reading: SkillReading, everydayStems: ReadonlySet<string>): Observation {
  const subject = weighSkill(reading, everydayStems);
  const measurements = measureSignals(subject);
  return { subject, measurements, profile: { values: valuesOf(measurements), facts: factsOf(subject) } };
}
