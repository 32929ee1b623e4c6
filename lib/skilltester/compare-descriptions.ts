import type { DescriptionMatch } from "@/lib/model/benchmark";
import { termsOf } from "./description-terms";
import { measureMatch } from "./match-features";

export function normaliseDescription(description: string): string {
  return description.trim().replace(/\s+/g, " ");
}

export function compareDescriptions(pair: { name?: string; tested: string; current: string }): DescriptionMatch {
  if (normaliseDescription(pair.tested) === normaliseDescription(pair.current))
    return { match: "exact", reasons: ["The descriptions are the same."] };
  const { containment, swappedSubject } = measureMatch(pair.name ?? "", termsOf(pair.tested), termsOf(pair.current));
  const reasons = [`They share ${Math.round(containment * 100)}% of their wording.`];
  return { match: containment > 0.5 && swappedSubject < 0.25 ? "near" : "different", reasons };
}
