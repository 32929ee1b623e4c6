// npm run bench:routing -- [<corpus folder>] [--write] [--errors]
// How often the router agrees with the labels in authors' own request sets. --write refits its weights.
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { measureSigns, offerOf, type RoutingWeights } from "@/lib/checks/triggers/match";
import type { Listing } from "@/lib/checks/triggers/panel";
import { createRouter, namesSkill } from "@/lib/checks/triggers/router";
import SHIPPED_WEIGHTS from "@/lib/checks/triggers/routing.generated.json";
import { termsOf } from "@/lib/checks/triggers/terms";
import { printable } from "@/lib/export/printable";
import { parseRequestSet } from "@/lib/model/request-set";
import { parseSkill } from "@/lib/skill/parse-skill";
import { recordOf, rounded } from "./scores/fit";
import { readSkillSet } from "./support/corpus";
import { fitLogistic } from "./support/logistic";

interface Request {
  repo: string;
  /** The weights never see the repositories that are kept for measuring. */
  use: "fit" | "measure";
  listing: Listing;
  text: string;
  shouldLoad: boolean;
}

const FILE = "lib/checks/triggers/routing.generated.json";
/** A repository with more requests of a label than this has no more say. */
const FULL_SAY = 60;
/** The fit alone loads too readily: this weight of the other label evens the two rates over the fitted repositories. */
const SHOULD_NOT_LOAD_WEIGHT = 1.25;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { write: { type: "boolean" }, errors: { type: "boolean" } },
});
const sets = readSkillSet<Pick<Request, "use"> & { set: string; requests: string }>(
  positionals[0],
  "trigger-sets.jsonl",
);
const requests = sets.flatMap(({ repo, use, content, set, requests: text }): Request[] => {
  const { name, description, autoInvoked } = parseSkill(content);
  // A skill that loads only by name is never routed to by its description.
  const listed = autoInvoked ? parseRequestSet(text, set) : [];
  const listing = { name, description };
  return listed.map(({ text, type }) => ({ repo, use, listing, text, shouldLoad: type !== "negative" }));
});

function fit(all: Request[]): RoutingWeights {
  const routed = all.filter(({ text, listing }) => !namesSkill(text, listing.name));
  const says = routed.map(({ repo, shouldLoad }) => {
    const alike = routed.filter((other) => other.repo === repo && other.shouldLoad === shouldLoad).length;
    return (Math.sqrt(Math.min(1, alike / FULL_SAY)) / alike) * (shouldLoad ? 1 : SHOULD_NOT_LOAD_WEIGHT);
  });
  const total = says.reduce((sum, say) => sum + say);
  const weights = fitLogistic(
    routed.map(({ text, listing, shouldLoad }, index) => ({
      features: measureSigns(termsOf(text), offerOf(listing)),
      isPositive: shouldLoad,
      weight: (says[index] ?? 0) / total,
    })),
  );
  return recordOf(Object.keys(weights) as (keyof RoutingWeights)[], (name) => rounded(weights[name], 2));
}

function mistakesAmong(group: Request[], weights: RoutingWeights): Request[] {
  return group.filter(({ listing, text, shouldLoad }) => {
    return (createRouter(listing, [], weights)(text).winner === listing) !== shouldLoad;
  });
}

function report(title: string, group: Request[], mistakes: Request[]): void {
  const ratesOf = (part: Request[]): object =>
    recordOf(["should load", "should not"], (label) => {
      const labelled = part.filter(({ shouldLoad }) => shouldLoad === (label === "should load"));
      const right = labelled.filter((request) => !mistakes.includes(request)).length;
      return `${Math.round((100 * right) / labelled.length)}% (${right} of ${labelled.length})`;
    });
  const repositories = [...new Set(group.map(({ repo }) => repo))];
  console.log(title);
  console.table({
    ...recordOf(repositories, (repo) => ratesOf(group.filter((each) => each.repo === repo))),
    all: ratesOf(group),
  });
  for (const { listing, text, shouldLoad } of values.errors ? mistakes : []) {
    console.log(printable(`${listing.name} should ${shouldLoad ? "" : "not "}load: ${text.slice(0, 200)}`));
  }
}

const fitted = requests.filter(({ use }) => use === "fit");
const measured = requests.filter(({ use }) => use === "measure");
if (values.write) {
  writeFileSync(FILE, `${JSON.stringify(fit(fitted), null, 2)}\n`);
  console.log(`Wrote ${FILE} from ${fitted.length} requests.`);
} else {
  report("Repositories that had no part in the fit", measured, mistakesAmong(measured, SHIPPED_WEIGHTS));
}
const crossValidated = [...new Set(fitted.map(({ repo }) => repo))].flatMap((heldOut) =>
  mistakesAmong(
    fitted.filter(({ repo }) => repo === heldOut),
    fit(fitted.filter(({ repo }) => repo !== heldOut)),
  ),
);
report("The others, each by a fit to the rest of them", fitted, crossValidated);
