import { Brain, MonitorSmartphone, ShieldCheck, Wrench } from "lucide-react";
import type { ReactNode } from "react";

const PARTS = [
  {
    Icon: ShieldCheck,
    title: "What could it do to me?",
    text: "Every file is read and nothing is run. Each finding comes with its line.",
    href: "/rules",
    link: "Read the rules",
  },
  {
    Icon: Brain,
    title: "Does it teach anything?",
    text: "Two rubrics weigh it against what a model already knows, and explain each point.",
    href: "/compare",
    link: "Compare skills",
  },
  {
    Icon: MonitorSmartphone,
    title: "Will it run for me?",
    text: "The programs, keys and access that it needs, set against five environments.",
    href: "/audit",
    link: "Audit a collection",
  },
  {
    Icon: Wrench,
    title: "What do I fix first?",
    text: "For authors: fixes ranked by points to gain, and a score that follows your typing.",
    href: "/editor",
    link: "Open the editor",
  },
];

export function Contents(): ReactNode {
  return (
    <section className="mt-12">
      <h2 className="mb-4 px-1 font-display text-2xl font-bold tracking-tight">What is in the box</h2>
      <ul className="grid grid-cols-1 gap-px overflow-hidden rounded-tile border border-line bg-line sm:grid-cols-2 lg:grid-cols-4">
        {PARTS.map(({ Icon, title, text, href, link }) => (
          <li key={title} className="flex flex-col items-start gap-2 bg-surface p-5 sm:p-6">
            <Icon size={22} className="mb-1 text-good" />
            <h3 className="font-display text-lg font-bold">{title}</h3>
            <p className="flex-1 text-sm text-muted">{text}</p>
            <a href={href} className="link mt-1 text-sm font-medium">
              {link}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
