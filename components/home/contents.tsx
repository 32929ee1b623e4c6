import { MonitorSmartphone, Plug, ShieldCheck, Wrench } from "lucide-react";
import type { ReactNode } from "react";
import { Highlights } from "../ui/highlights";

const PARTS = [
  {
    Icon: ShieldCheck,
    title: "Should I install it?",
    text: "One of four answers, from facts and never from a score. Each reason links to its line.",
    href: "/rules",
    link: "Read the rules",
  },
  {
    Icon: Plug,
    title: "What does it run and reach?",
    text: "Its programs, hosts and hooks, and those of its plugin. Every file is read and nothing is run.",
    href: "/audit",
    link: "Audit a collection",
  },
  {
    Icon: MonitorSmartphone,
    title: "Will it work for me?",
    text: "Missing files and broken scripts, what it needs, which clients load it and its cost in tokens.",
    href: "/compare",
    link: "Compare skills",
  },
  {
    Icon: Wrench,
    title: "What do I fix first?",
    text: "For authors, a second view: how well it is written by two rubrics, and the fixes in order.",
    href: "/editor",
    link: "Open the editor",
  },
];

export function Contents(): ReactNode {
  return <Highlights title="What is in the box" items={PARTS} />;
}
