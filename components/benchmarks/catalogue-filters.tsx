import { Search } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../ui/button";
import { Select, TextField } from "../ui/fields";
import { type CatalogueView, KNOWN_SOURCES, SORT_CHOICES, TESTED_CHOICES } from "./catalogue-query";

export function CatalogueFilters({ view, seenSources }: { view: CatalogueView; seenSources: string[] }): ReactNode {
  const sources = [...KNOWN_SOURCES, ...seenSources, view.source].filter(Boolean).map((source) => [source, source]);
  return (
    <form
      role="search"
      action="/benchmarks"
      className="grid grid-cols-2 items-end gap-3 rounded-tile border border-line bg-surface p-4 sm:p-5 lg:grid-cols-[2.4fr_1fr_1fr_1fr_auto] print:hidden"
    >
      <TextField
        label="Search the catalogue"
        name="search"
        type="search"
        defaultValue={view.search}
        placeholder="A name or a topic"
        className="max-lg:col-span-2"
      />
      <Select label="Show" name="tested" options={TESTED_CHOICES} defaultValue={view.tested} />
      <Select
        label="Source"
        name="source"
        options={{ "": "Any source", ...Object.fromEntries(sources) }}
        defaultValue={view.source}
      />
      <Select label="Sort by" name="sort" options={SORT_CHOICES} defaultValue={view.sort} />
      <Button type="submit" look="primary">
        <Search size={16} />
        Search
      </Button>
    </form>
  );
}
