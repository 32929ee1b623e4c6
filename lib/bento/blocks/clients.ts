import type { ClientSupport } from "@/lib/model/clients";
import type { Evaluation } from "@/lib/model/evaluation";
import { listOf } from "@/lib/model/words";
import { makeBlock } from "../make-block";
import type { Fact, Item, Tone } from "../panels";
import type { Block } from "../schema";
import { itemPanels } from "./findings";

const LOADING: Record<ClientSupport["loads"], { value: string; tone: Tone }> = {
  yes: { value: "Loads", tone: "success" },
  partly: { value: "Partly", tone: "warning" },
  no: { value: "Refuses", tone: "error" },
};

function tallyOf(clients: ClientSupport[]): { words: string; tone: Tone } {
  const loading = clients.filter(({ loads }) => loads !== "no").length;
  const whole = clients.filter(({ loads }) => loads === "yes").length;
  return {
    words: `${whole} of ${clients.length} clients`,
    tone: whole === clients.length ? "success" : loading > 0 ? "warning" : "error",
  };
}

export function clientsGlances({ clients }: Evaluation): Fact[] {
  if (!clients) return [];
  const { words, tone } = tallyOf(clients);
  return [{ label: "Loads in", value: words, tone, href: "#clients" }];
}

/** A reason that holds for several clients is given once, under all their names. */
function reasonItems(clients: ClientSupport[]): Item[] {
  const reasons = new Map(clients.flatMap((client) => client.reasons.map((reason) => [reason.text, reason])));
  return [...reasons.values()].map(({ text, file, line }) => {
    const affected = clients.filter((client) => client.reasons.some((reason) => reason.text === text));
    return {
      title: `${listOf(affected.map(({ label }) => label))}: ${text}`,
      tone: affected.every(({ loads }) => loads === "no") ? "error" : "warning",
      citations: [{ file, line }],
    };
  });
}

export function clientsBlock({ clients }: Evaluation): Block {
  const common = { id: "clients", type: "comparison", icon: "monitor-check", label: "Clients" } as const;
  if (!clients) {
    const headline = "Not checked against each client";
    return makeBlock({ ...common, level: "minor", why: "Unknown", tone: "neutral", status: "not-run", headline });
  }
  const { words, tone } = tallyOf(clients);
  const partly = clients.filter(({ loads }) => loads === "partly").length;
  const facts = clients.map(({ label, loads }): Fact => ({ label, ...LOADING[loads] }));
  return makeBlock({
    ...common,
    level: "normal",
    why: "By each client's own documentation or source",
    tone,
    headline: `Loads in ${words}${partly > 0 ? `, and partly in ${partly}` : ""}`,
    panels: [{ kind: "facts", facts }, ...itemPanels(reasonItems(clients), 1)],
  });
}
