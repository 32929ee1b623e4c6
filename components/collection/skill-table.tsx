"use client";

import { ArrowDown, ArrowUp, SearchX } from "lucide-react";
import {
  type ComponentProps,
  type ReactNode,
  useCallback,
  useDeferredValue,
  useEffect,
  useMemo,
  useState,
} from "react";
import { count, formatNumber } from "@/lib/model/words";
import { MAX_COMPARED, MIN_COMPARED } from "@/lib/model/comparison";
import { useEarlyInput } from "../forms/use-early-input";
import { Button, ButtonLink } from "../ui/button";
import { Card } from "../ui/card";
import { EmptyState } from "../ui/empty-state";
import { Select, TextField } from "../ui/fields";
import { Pager } from "../ui/pager";
import { Table } from "../ui/table";
import { RESULT_COLUMNS, SkillRow } from "./skill-row";
import {
  type Filter,
  filterChoices,
  matchingRows,
  PAGE_SIZE,
  type SortKey,
  tableQuery,
  type TableRow,
  type TableView,
} from "./table-view";

/** Safari refuses an address that changes with every key. */
const ADDRESS_DELAY_MS = 300;

type LinkTo = (change: Partial<TableView>) => ComponentProps<"a">;

/** The view lives in the address too, so that it can be shared, reloaded and used without JavaScript. */
function useTableView(initial: TableView): { view: TableView; change: (to: Partial<TableView>) => void } {
  const [view, setView] = useState(initial);
  useEffect(() => {
    if (view === initial) return;
    const timer = setTimeout(() => history.replaceState(null, "", `${tableQuery(view)}#skills`), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [view, initial]);
  const change = (to: Partial<TableView>): void =>
    setView((current) => ({ ...current, page: current.page === "all" ? "all" : 1, ...to }));
  return { view, change };
}

interface SortHeaderProps {
  column: { key: SortKey; label: string; className?: string };
  view: TableView;
  linkTo: LinkTo;
}

function SortHeader({ column: { key, label, className }, view, linkTo }: SortHeaderProps): ReactNode {
  const isSorted = view.sort === key;
  const isAscending = isSorted && view.order === "asc";
  const Arrow = isAscending ? ArrowUp : ArrowDown;
  return (
    <th scope="col" className={className} aria-sort={isSorted ? (isAscending ? "ascending" : "descending") : undefined}>
      <a
        {...linkTo({ sort: key, order: isAscending ? "desc" : "asc" })}
        className={`inline-flex min-h-6 items-center gap-0.5 whitespace-nowrap hover:text-ink ${isSorted ? "font-semibold text-ink" : ""}`}
      >
        {label}
        {isSorted && <Arrow size={12} />}
      </a>
    </th>
  );
}

function CompareBar({ picked, onClear }: { picked: string[]; onClear: () => void }): ReactNode {
  if (picked.length === 0) return null;
  return (
    <div className="lacquer sticky bottom-3 mx-auto mt-4 flex w-fit items-center gap-1 rounded-full py-2 pr-2 pl-5 text-sm shadow-xl print:hidden">
      <span role="status">{picked.length < MIN_COMPARED ? "Pick another to compare" : `${picked.length} picked`}</span>
      <Button size="small" look="quiet" onClick={onClear}>
        Clear
      </Button>
      {picked.length >= MIN_COMPARED && (
        <ButtonLink size="small" look="primary" href={`/compare?ids=${picked.join(",")}`}>
          Compare these
        </ButtonLink>
      )}
    </div>
  );
}

export function SkillTable({ rows, initialView }: { rows: TableRow[]; initialView: TableView }): ReactNode {
  const { view, change } = useTableView(initialView);
  const search = useEarlyInput<HTMLInputElement>((q) => change({ q }));
  const [picked, setPicked] = useState<string[]>([]);
  const toggle = useCallback((id: string): void => {
    setPicked((ids) => (ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]));
  }, []);

  // Typing stays quick while a long list catches up.
  const drawn = useDeferredValue(view);
  const matches = useMemo(() => matchingRows(rows, drawn), [rows, drawn]);
  const choices = useMemo(() => filterChoices(rows, view.show), [rows, view.show]);
  const pageSize = drawn.page === "all" ? Math.max(matches.length, 1) : PAGE_SIZE;
  const pages = Math.max(Math.ceil(matches.length / pageSize), 1);
  const page = drawn.page === "all" ? 1 : Math.min(drawn.page, pages);

  const linkTo: LinkTo = (to) => ({
    href: `${tableQuery({ ...view, page: 1, ...to })}#skills`,
    onClick: (event) => {
      if (event.metaKey || event.ctrlKey) return;
      event.preventDefault();
      change(to);
      if (to.page !== undefined) document.getElementById("skills")?.scrollIntoView();
    },
  });

  return (
    <Card id="skills" title="All skills" className="max-sm:px-3.5">
      <form
        role="search"
        action="#skills"
        onSubmit={(event) => event.preventDefault()}
        className="flex flex-wrap items-end gap-3 print:hidden"
      >
        <TextField
          ref={search}
          label="Search skills"
          name="q"
          type="search"
          placeholder="Name, path or description"
          value={view.q}
          onChange={({ target }) => change({ q: target.value })}
          className="flex-[3_1_16rem]"
        />
        <Select
          label="Show"
          name="show"
          options={choices}
          value={view.show}
          onChange={({ target }) => change({ show: target.value as Filter })}
          className="flex-[1_1_12rem]"
        />
        <input type="hidden" name="sort" value={view.sort} />
        <input type="hidden" name="order" value={view.order} />
        <noscript>
          <Button type="submit">Apply</Button>
        </noscript>
      </form>
      <p className="my-3 flex justify-between gap-3 text-sm text-muted">
        <span role="status">
          {matches.length < rows.length && `${formatNumber(matches.length)} of `}
          {count(rows.length, "skill")}
        </span>
        {matches.length > PAGE_SIZE && (
          <a {...linkTo({ page: view.page === "all" ? 1 : "all" })} className="link print:hidden">
            {view.page === "all" ? `Show ${PAGE_SIZE} a page` : "Show all on one page"}
          </a>
        )}
      </p>
      {matches.length === 0 ? (
        <EmptyState
          icon={SearchX}
          title="No skill matches"
          action={<ButtonLink {...linkTo({ q: "", show: "all" })}>Clear the search and filter</ButtonLink>}
        >
          Try fewer words, or another filter.
        </EmptyState>
      ) : (
        <div className="[&_table]:table-fixed">
          <Table label="Skills">
            <thead>
              <tr>
                {[{ key: "name", label: "Skill" } as const, ...RESULT_COLUMNS].map((column) => (
                  <SortHeader key={column.key} column={column} view={view} linkTo={linkTo} />
                ))}
              </tr>
            </thead>
            <tbody>
              {matches.slice((page - 1) * pageSize, page * pageSize).map((row) => (
                <SkillRow
                  key={row.reportId ?? row.path}
                  row={row}
                  isPicked={row.reportId !== null && picked.includes(row.reportId)}
                  canPick={picked.length < MAX_COMPARED}
                  onToggle={toggle}
                />
              ))}
            </tbody>
          </Table>
        </div>
      )}
      <Pager page={page} pages={pages} hasNext={page < pages} linkTo={(target) => linkTo({ page: target })} />
      <CompareBar picked={picked} onClear={() => setPicked([])} />
    </Card>
  );
}
