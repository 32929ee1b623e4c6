import type { KnowledgeType } from "@/lib/model/quality";
import type { Tone } from "./panels";

/** The report and the source view's margin use the same words and colours. */
export const KNOWLEDGE: Record<KnowledgeType, { label: string; meaning: string; tone: Tone }> = {
  expert: { label: "Expert", meaning: "new to a model", tone: "success" },
  activation: { label: "Activation", meaning: "a useful reminder", tone: "warning" },
  redundant: { label: "Redundant", meaning: "already known", tone: "error" },
};
