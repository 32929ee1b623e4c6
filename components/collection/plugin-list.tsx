import type { ReactNode } from "react";
import { pluginBlock } from "@/lib/bento/blocks/plugin";
import { ANSWER_LEVELS } from "@/lib/model/answer-levels";
import type { Plugin } from "@/lib/model/plugin";
import { count, listOf } from "@/lib/model/words";
import { BlockGrid } from "../report/block-grid";
import { Fold } from "../ui/fold";
import { displayName } from "./skill-name";

/** Past the first row, only plugins with an objection stand open. */
const TILES_OPEN = { least: 2, most: 6 };

function deservesTile({ answer, parts }: Plugin): boolean {
  return answer.level !== "clear" || parts.some(({ when }) => when !== undefined);
}

/** Gravest first. The plugins that are clear and run nothing unasked are only named, unless they are all there is. */
export function PluginList({ plugins }: { plugins: Plugin[] }): ReactNode {
  if (plugins.length === 0) return null;
  const ordered = ANSWER_LEVELS.flatMap((level) => plugins.filter(({ answer }) => answer.level === level));
  const tiled = ordered.length === 1 ? ordered : ordered.filter(deservesTile);
  const quiet = ordered.filter((plugin) => !tiled.includes(plugin));
  const blocks = tiled.map((plugin, index) => pluginBlock(plugin, `plugin-${index}`));
  const objections = tiled.filter(({ answer }) => answer.level !== "clear").length;
  const open = Math.min(Math.max(objections, TILES_OPEN.least), TILES_OPEN.most);
  const folded = blocks.slice(open);
  return (
    <section id="plugins" aria-label="Plugins" className="grid grid-cols-1 gap-3">
      {blocks.length > 0 && <BlockGrid blocks={blocks.slice(0, open)} />}
      {folded.length > 0 && (
        <Fold summary={count(folded.length, "more plugin")} className="px-2">
          <BlockGrid blocks={folded} />
        </Fold>
      )}
      {quiet.length > 0 && (
        <Fold
          summary={`${count(quiet.length, "plugin")} with no objection and nothing that runs unasked`}
          className="px-2"
        >
          <p className="text-muted">{listOf(quiet.map(({ name }) => displayName(name)))}</p>
        </Fold>
      )}
    </section>
  );
}
