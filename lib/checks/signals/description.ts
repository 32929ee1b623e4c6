import { ramp, saturate } from "../content/scale";
import { presence, type Signal } from "./signal";

export const DESCRIPTION_SIGNALS = {
  trigger: {
    label: "Description says when to use it",
    effect: "helps",
    reads: "phrases",
    measure: ({ description }) => presence(description.hasTrigger && description.triggerLine),
  },
  "trigger-situation": {
    label: "Description names the user's situation",
    effect: "helps",
    reads: "phrases",
    measure: ({ description }) => presence(description.namesSituation && description.line),
  },
  exclusions: {
    label: "Description says when not to use it",
    effect: "helps",
    reads: "phrases",
    measure: ({ description, specificLimits }) => presence(specificLimits.exclusions && description.exclusionLine),
  },
  "quoted-requests": {
    label: "Requests quoted in the description",
    effect: "helps",
    reads: "form",
    measure: ({ description }) => ({ value: saturate(description.quotedPhrases, 2), places: [description.line] }),
  },
  keywords: {
    label: "Keywords in the description",
    effect: "helps",
    reads: "form",
    measure: ({ description, language }) => ({
      value: saturate(new Set(description.words).size * language.wordWorth, 25),
      places: [description.line],
    }),
  },
  "description-parts": {
    label: "Description goes on after saying what it does",
    effect: "helps",
    reads: "form",
    measure: ({ description }) => ({ value: ramp(description.sentences, 1, 3), places: [description.line] }),
  },
  "thin-description": {
    label: "A very short description",
    effect: "hurts",
    reads: "form",
    measure: ({ description, language }) => ({
      value: 1 - ramp(description.words.length * language.wordWorth, 8, 30),
      places: [description.line],
    }),
  },
  "invalid-fields": {
    label: "Name or description breaks the specification",
    effect: "hurts",
    reads: "form",
    measure: ({ description }) => presence(!description.isValid && 1),
  },
  "scope-boundary": {
    label: "A Scope Boundary in the body",
    effect: "helps",
    reads: "phrases",
    measure: ({ scopeBoundary, specificLimits }) => presence(specificLimits.scopeBoundary && scopeBoundary?.line),
  },
} satisfies Record<string, Signal>;
