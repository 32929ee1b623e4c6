// npm run bench:routing -- [<corpus folder>] [--write] [--errors]
// How often the router agrees with the labels in authors' own request sets. --write refits its weights.
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { readBody } from "@/lib/checks/triggers/body";
import { measureSigns, offerOf, requestOf, type Offer, type RoutingWeights } from "@/lib/checks/triggers/match";
import { createRouter, namesSkill } from "@/lib/checks/triggers/router";
import { printable } from "@/lib/export/printable";
import { parseRequestSet } from "@/lib/model/request-set";
import { parseSkill } from "@/lib/skill/parse-skill";
import { recordOf, rounded } from "./scores/fit";
import { readSkillSet } from "./support/corpus";
import { fitLogistic } from "./support/logistic";
import { mean } from "./support/statistics";

interface LabelledRequest {
  repo: string;
  offer: Offer;
  text: string;
  shouldLoad: boolean;
}

const FILE = "lib/checks/triggers/routing.generated.json";
/** A repository with more requests of a label than this has no more say. */
const FULL_SAY = 60;
/** The fit alone loads too readily: this weight of the other label brings the two rates closer. */
const SHOULD_NOT_LOAD_WEIGHT = 1.25;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { write: { type: "boolean" }, errors: { type: "boolean" } },
});
const sets = readSkillSet<{ set: string; requests: string }>(positionals[0], "trigger-sets.jsonl");
const requests = sets.flatMap(({ repo, content, set, requests: text }): LabelledRequest[] => {
  const skill = parseSkill(content);
  // A skill that loads only by name is never routed to by its description.
  const listed = skill.autoInvoked ? parseRequestSet(text, set) : [];
  const offer = offerOf({ name: skill.name, description: skill.description }, readBody(skill).recurring);
  return listed.map(({ text, type }) => ({ repo, offer, text, shouldLoad: type !== "negative" }));
});

function fit(all: LabelledRequest[]): RoutingWeights {
  const routed = all.filter(({ text, offer }) => !namesSkill(text, offer.listing.name));
  const says = routed.map(({ repo, shouldLoad }) => {
    const alike = routed.filter((other) => other.repo === repo && other.shouldLoad === shouldLoad).length;
    return (Math.sqrt(Math.min(1, alike / FULL_SAY)) / alike) * (shouldLoad ? 1 : SHOULD_NOT_LOAD_WEIGHT);
  });
  const total = says.reduce((sum, say) => sum + say);
  const weights = fitLogistic(
    routed.map(({ text, offer, shouldLoad }, index) => ({
      features: measureSigns(requestOf(text), offer),
      isPositive: shouldLoad,
      weight: (says[index] ?? 0) / total,
    })),
  );
  return recordOf(Object.keys(weights) as (keyof RoutingWeights)[], (name) => rounded(weights[name], 2));
}

function mistakesAmong(group: LabelledRequest[], weights: RoutingWeights): LabelledRequest[] {
  return group.filter(({ offer, text, shouldLoad }) => {
    return (createRouter(offer, [], weights)(text).winner === offer.listing) !== shouldLoad;
  });
}

const repositories = [...new Set(requests.map(({ repo }) => repo))];
const requestsOf = (wanted: string): LabelledRequest[] => requests.filter(({ repo }) => repo === wanted);

function report(mistakes: LabelledRequest[]): void {
  const rateOf = (group: LabelledRequest[], label: string): number => {
    const labelled = group.filter(({ shouldLoad }) => shouldLoad === (label === "should load"));
    return (100 * labelled.filter((request) => !mistakes.includes(request)).length) / labelled.length;
  };
  const rowOf = (groups: LabelledRequest[][]): object => ({
    requests: groups.flat().length,
    ...recordOf(["should load", "should not"], (label) =>
      Math.round(mean(groups.map((group) => rateOf(group, label)))),
    ),
  });
  console.log("Percent right. Each repository is routed by a fit to the others.");
  console.table({
    ...recordOf(repositories, (repo) => rowOf([requestsOf(repo)])),
    "all requests": rowOf([requests]),
    "mean of repositories": rowOf(repositories.map(requestsOf)),
  });
  for (const { offer, text, shouldLoad } of values.errors ? mistakes : []) {
    console.log(printable(`${offer.listing.name} should ${shouldLoad ? "" : "not "}load: ${text.slice(0, 200)}`));
  }
}

if (values.write) {
  writeFileSync(FILE, `${JSON.stringify(fit(requests), null, 2)}\n`);
  console.log(`Wrote ${FILE} from ${requests.length} requests.`);
} else {
  const fitWithout = (heldOut: string): RoutingWeights => fit(requests.filter(({ repo }) => repo !== heldOut));
  report(repositories.flatMap((repo) => mistakesAmong(requestsOf(repo), fitWithout(repo))));
}
