import type { ReactNode } from "react";
import type { Tone } from "@/lib/bento/panels";
import { count, revealInvisible, shorten } from "@/lib/model/words";

import { Fold } from "../ui/fold";
import { InlineText } from "../ui/inline-text";
import { Tag } from "../ui/tag";
import { ToneIcon } from "../ui/tone-icon";

/** Some examples are padded to thousands of characters, to show that padding hides nothing. */
const EXAMPLE_CHARACTERS = 600;

export interface RuleEntryExample {
  file: string;
  text: string;
  isLink?: true;
  alongside?: Record<string, string>;
}

export interface RuleEntry {
  id: string;
  title: string;
  why: string;
  fix: string;
  category: string;
  tags: { label: string; tone?: Tone }[];
  examples: { flags: RuleEntryExample[]; allows: RuleEntryExample[] };
}

function anchorOf(category: string): string {
  return `about-${category.toLowerCase().replaceAll(" ", "-")}`;
}

function printed(text: string): string {
  const squeezed = text
    .replaceAll("\r", "␍")
    .replace(/ {40,}/g, (run) => ` ‹${count(run.length, "space")}› `)
    .replace(/\n{6,}/g, (run) => `\n‹${count(run.length - 1, "blank line")}›\n`);
  return shorten(revealInvisible(squeezed), EXAMPLE_CHARACTERS);
}

function Examples({ title, tone, examples }: { title: string; tone: Tone; examples: RuleEntryExample[] }): ReactNode {
  return (
    <div className="min-w-0">
      <h5 className="mb-2 flex items-center gap-1.5 font-semibold">
        <ToneIcon tone={tone} />
        {title}
      </h5>
      <ul className="grid grid-cols-1 gap-1.5">
        {examples.map(({ file, text, isLink, alongside = {} }, index) => (
          <li key={index} className="quote">
            {revealInvisible(isLink ? `${file}, a symbolic link to` : file)}
            <q>{printed(text)}</q>
            {Object.entries(alongside).map(([path, content]) => (
              <span key={path} className="mt-1.5 flex w-full flex-wrap gap-x-3">
                {path}
                <q>{printed(content)}</q>
              </span>
            ))}
          </li>
        ))}
      </ul>
    </div>
  );
}

function RuleTile({ rule }: { rule: RuleEntry }): ReactNode {
  const { flags, allows } = rule.examples;
  return (
    <article id={rule.id} className="tile gap-2 bg-surface pb-2.5 text-sm sm:pb-3.5">
      <div className="flex flex-wrap items-baseline gap-x-4 gap-y-1.5">
        <h4 className="font-display text-lg leading-tight font-bold tracking-tight @max-2xl:w-full">{rule.title}</h4>
        <a href={`#${rule.id}`} className="link mr-auto font-mono text-xs leading-6">
          {rule.id}
        </a>
        <p className="flex gap-1.5">
          {rule.tags.map(({ label, tone }) => (
            <Tag key={label} tone={tone}>
              {label}
            </Tag>
          ))}
        </p>
      </div>

      <div className="grid grid-cols-1 gap-x-8 gap-y-2 @2xl:grid-cols-2">
        <p className="text-muted">
          <InlineText text={rule.why} />
        </p>
        <p>
          <b className="font-semibold">Fix: </b>
          <InlineText text={rule.fix} />
        </p>
      </div>
      <Fold
        summary={`Examples: ${flags.length} flagged, ${allows.length} allowed`}
        className="mt-1 border-t border-line pt-1"
      >
        <div className="grid grid-cols-1 gap-x-8 gap-y-4 @2xl:grid-cols-2">
          <Examples title="Flags" tone="error" examples={flags} />
          <Examples title="Allows" tone="success" examples={allows} />
        </div>
      </Fold>
    </article>
  );
}

interface CatalogueProps {
  id: string;
  title: string;
  rules: RuleEntry[];
  /** What the tags mean. */
  children: ReactNode;
}

export function RuleCatalogue({ id, title, rules, children }: CatalogueProps): ReactNode {
  const groups = [...new Set(rules.map(({ category }) => category))].map((category) => ({
    category,
    members: rules.filter((rule) => rule.category === category),
  }));
  return (
    <section id={id} className="mb-14">
      <h2 className="mb-4 px-1 font-display text-3xl font-bold tracking-tight">{title}</h2>
      {children}
      <div className="mt-8 grid grid-cols-1 items-start gap-x-8 gap-y-6 lg:grid-cols-[15rem_minmax(0,1fr)]">
        <nav aria-label={`Categories of ${id} rules`} className="lg:sticky lg:top-4 print:hidden">
          <ul className="flex flex-wrap gap-1 lg:flex-col">
            {groups.map(({ category, members }) => (
              <li key={category}>
                <a
                  href={`#${anchorOf(category)}`}
                  className="flex justify-between gap-2 rounded-full px-3 py-1.5 text-sm font-medium hover:bg-surface max-lg:border max-lg:border-line max-lg:bg-surface"
                >
                  {category}
                  <span className="font-normal text-muted tabular-nums">{members.length}</span>
                </a>
              </li>
            ))}
          </ul>
        </nav>
        <div className="grid grid-cols-1 gap-10">
          {groups.map(({ category, members }) => (
            <section key={category} id={anchorOf(category)} className="grid grid-cols-1 gap-3">
              <h3 className="px-1 font-display text-2xl font-bold tracking-tight">{category}</h3>
              {members.map((rule) => (
                <RuleTile key={rule.id} rule={rule} />
              ))}
            </section>
          ))}
        </div>
      </div>
    </section>
  );
}
