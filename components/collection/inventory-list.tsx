import type { ReactNode } from "react";
import type { CollectionRow } from "@/lib/model/collection";
import type { Installation } from "@/lib/model/oversight";
import { formatNumber, revealInvisible } from "@/lib/model/words";
import { CopyButton } from "../ui/copy-button";
import { Fold } from "../ui/fold";
import { Tag } from "../ui/tag";
import { displayName, SkillName } from "./skill-name";

const ROWS_SHOWN = 12;
const SCOPES = { user: "All your projects", project: "This project", plugin: "In a plugin" };
const COLUMNS = "grid grid-cols-1 gap-x-6 gap-y-2 @3xl:grid-cols-[5fr_3fr_3fr_6fr] @3xl:*:min-w-0";

function Cell({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className="grid grid-cols-[5rem_minmax(0,1fr)] content-start gap-x-2 @3xl:grid-cols-1">
      <span className="text-muted @3xl:sr-only">{label}</span>
      <div>{children}</div>
    </div>
  );
}

function Row({ installation, row }: { installation: Installation; row?: CollectionRow }): ReactNode {
  const { kind, name, path, links, scope, agents, source, version, remove } = installation;
  return (
    <li className={`${COLUMNS} break-inside-avoid border-t border-ink/10 py-3.5 wrap-anywhere`}>
      <div className="grid grid-cols-1 content-start gap-1">
        <p className="flex flex-wrap items-center gap-x-2 gap-y-1 font-semibold">
          {row ? <SkillName skill={row} /> : displayName(name)}
          <Tag>{kind === "plugin" ? "Plugin" : SCOPES[scope]}</Tag>
        </p>
        {[path, ...links].map((folder) => (
          <p key={folder} className="font-mono text-xs text-muted">
            {folder !== path && <span className="font-sans">linked as </span>}
            {revealInvisible(folder)}
          </p>
        ))}
      </div>
      <Cell label="Loaded by">{agents.join(", ") || <span className="text-muted">No agent</span>}</Cell>
      <Cell label="Source">
        {source ? revealInvisible(source) : <span className="text-muted">Not recorded</span>}
        {version && <span className="block font-mono text-xs text-muted">{revealInvisible(version)}</span>}
      </Cell>
      {remove ? (
        <div className="flex items-center justify-between gap-2 self-start rounded-2xl bg-ink/5 py-1.5 pr-1.5 pl-3">
          <code className="min-w-0 font-mono text-xs leading-5">{remove}</code>
          <CopyButton text={remove} what={`the command that removes ${displayName(name)}`} size="small" />
        </div>
      ) : (
        <p className="text-muted">To remove it, delete its folder.</p>
      )}
    </li>
  );
}

/** Each installed skill and plugin, with who loads it, where it came from and how to remove it. */
export function InventoryList({
  inventory,
  skills,
}: {
  inventory: Installation[];
  skills: CollectionRow[];
}): ReactNode {
  const rows = new Map(skills.map((row) => [row.path, row]));
  const list = (installations: Installation[]): ReactNode => (
    <ul>
      {installations.map((installation) => (
        <Row
          key={`${installation.kind} ${installation.path}`}
          installation={installation}
          row={installation.kind === "skill" ? rows.get(installation.path) : undefined}
        />
      ))}
    </ul>
  );
  return (
    <div className="text-sm">
      <div aria-hidden="true" className={`${COLUMNS} pb-2 text-xs font-medium text-muted @max-3xl:hidden`}>
        {["Name and folder", "Loaded by", "Source", "Remove"].map((title) => (
          <span key={title}>{title}</span>
        ))}
      </div>
      {list(inventory.slice(0, ROWS_SHOWN))}
      {inventory.length > ROWS_SHOWN && (
        <Fold summary={`${formatNumber(inventory.length - ROWS_SHOWN)} more`} className="-mb-2 border-t border-ink/10">
          {list(inventory.slice(ROWS_SHOWN))}
        </Fold>
      )}
    </div>
  );
}
