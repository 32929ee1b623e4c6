import morphdom from "morphdom";
import { type ElementType, type ReactNode, startTransition } from "react";
import { hydrateRoot, type Root } from "react-dom/client";
import { Bars } from "../charts/bars";
import { Gauge } from "../charts/gauge";
import { Radar } from "../charts/radar";
import { DeleteControl } from "../forms/delete-control";
import { ModelPanel } from "../model-run/model-panel";
import { RefreshBenchmark } from "../report/refresh-benchmark";
import { SetupStrip } from "../report/setup-strip";
import { CopyButton } from "../ui/copy-button";
import { PrintButton } from "../ui/print-button";
import { type IslandName, ShowPage } from "./island";

const ISLANDS: Record<IslandName, ElementType> = {
  bars: Bars,
  "copy-button": CopyButton,
  "delete-control": DeleteControl,
  gauge: Gauge,
  "model-panel": ModelPanel,
  "print-button": PrintButton,
  radar: Radar,
  "refresh-benchmark": RefreshBenchmark,
  "setup-strip": SetupStrip,
};

const roots = new Map<HTMLElement, Root>();
let loading: AbortController | undefined;

function contentOf({ dataset }: HTMLElement): ReactNode {
  const Island = ISLANDS[dataset.island as IslandName];
  return (
    <ShowPage value={showPage}>
      <Island {...JSON.parse(dataset.props ?? "{}")} />
    </ShowPage>
  );
}

/** Gives each island an id by its place, which is how it is recognised in another rendering of the page. */
function nameIslands(page: Document): HTMLElement[] {
  const islands = [...page.querySelectorAll<HTMLElement>("[data-island]")];
  const counts = new Map<string, number>();
  for (const element of islands) {
    const place = `${element.parentElement?.closest("[id]")?.id}/${element.dataset.island}`;
    counts.set(place, (counts.get(place) ?? 0) + 1);
    element.id = `${place}/${counts.get(place)}`;
  }
  return islands;
}

function hydrate(element: HTMLElement): void {
  if (element.isConnected && !roots.has(element)) roots.set(element, hydrateRoot(element, contentOf(element)));
}

/** Lets React take over the islands that it has not yet, and lets go of those that have left the page. */
export function hydrateIslands(): void {
  for (const [element, root] of roots) {
    if (element.isConnected) continue;
    root.unmount();
    roots.delete(element);
  }
  // A task for each, so that a slow phone stays responsive in between.
  for (const element of nameIslands(document)) setTimeout(() => startTransition(() => hydrate(element)));
}

/** False where React does the updating. */
function keepState(shown: HTMLElement, next: HTMLElement): boolean {
  if (shown instanceof HTMLDetailsElement) next.toggleAttribute("open", shown.open);
  const root = roots.get(shown);
  if (root && shown.dataset.props !== next.dataset.props) {
    shown.dataset.props = next.dataset.props;
    root.render(contentOf(shown));
  }
  return !root;
}

async function showPage(address: string): Promise<void> {
  loading?.abort();
  const { signal } = (loading = new AbortController());
  const html = await fetch(address, { signal })
    .then((response) => (response.ok ? response.text() : ""))
    .catch((error: unknown) => (signal.aborted ? "" : Promise.reject(error)));
  if (signal.aborted) return;

  const page = new DOMParser().parseFromString(html, "text/html");
  const [shown, next] = [document.querySelector("main"), page.querySelector("main")];
  // The server's own page then says what went wrong.
  if (!shown || !next) return window.location.replace(address);
  nameIslands(page);
  morphdom(shown, next, { onBeforeElUpdated: keepState });
  window.history.replaceState(null, "", address);
  hydrateIslands();
}
