import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

interface HighlightsProps {
  title: string;
  /** Four fill the row. */
  items: { Icon: LucideIcon; title: string; text: string; href?: string; link?: string }[];
}

/** Tells a newcomer what a page will give them. */
export function Highlights({ title, items }: HighlightsProps): ReactNode {
  return (
    <section className="mt-12">
      <h2 className="mb-4 px-1 font-display text-2xl font-bold tracking-tight">{title}</h2>
      <ul className="grid grid-cols-1 gap-px overflow-hidden rounded-tile border border-line bg-line sm:grid-cols-2 lg:grid-cols-4">
        {items.map(({ Icon, text, href, link, ...item }) => (
          <li key={item.title} className="flex flex-col items-start gap-2 bg-surface p-5 sm:p-6">
            <Icon size={22} className="mb-1 text-good" />
            <h3 className="font-display text-lg font-bold">{item.title}</h3>
            <p className="flex-1 text-sm text-muted">{text}</p>
            {href && (
              <a href={href} className="link mt-1 text-sm font-medium">
                {link}
              </a>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
