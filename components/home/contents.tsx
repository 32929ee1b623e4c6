import { Brain, MonitorSmartphone, ShieldCheck, Wrench } from "lucide-react";
import type { ReactNode } from "react";
import { Highlights } from "../ui/highlights";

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
  return <Highlights title="What is in the box" items={PARTS} />;
}
