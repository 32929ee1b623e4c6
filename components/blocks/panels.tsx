import type { ReactNode } from "react";
import type { Panel } from "@/lib/bento/panels";
import { Citations, type Linked } from "./citations";
import { ChipsPanel, FactsPanel, MetersPanel, PointsPanel, SplitPanel, TablePanel } from "./data-panels";
import { ItemsPanel } from "./items-panel";
import { CommandPanel, PatchPanel, TextPanel, TranscriptPanel, WordDiffPanel } from "./text-panels";

function PanelView({ panel, linkTo }: Linked & { panel: Panel }): ReactNode {
  switch (panel.kind) {
    case "text":
      return <TextPanel panel={panel} />;
    case "citations":
      return <Citations citations={panel.citations} linkTo={linkTo} />;
    case "items":
      return <ItemsPanel panel={panel} linkTo={linkTo} />;
    case "facts":
      return <FactsPanel panel={panel} />;
    case "chips":
      return <ChipsPanel panel={panel} linkTo={linkTo} />;
    case "meters":
      return <MetersPanel panel={panel} />;
    case "points":
      return <PointsPanel panel={panel} linkTo={linkTo} />;
    case "split":
      return <SplitPanel panel={panel} />;
    case "table":
      return <TablePanel panel={panel} linkTo={linkTo} />;
    case "command":
      return <CommandPanel panel={panel} />;
    case "patch":
      return <PatchPanel panel={panel} />;
    case "word-diff":
      return <WordDiffPanel panel={panel} />;
    case "transcript":
      return <TranscriptPanel panel={panel} />;
  }
}

export function Panels({ panels = [], linkTo }: Linked & { panels?: Panel[] }): ReactNode {
  return panels.map((panel, index) => <PanelView key={index} panel={panel} linkTo={linkTo} />);
}
