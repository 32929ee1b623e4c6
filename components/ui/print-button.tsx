"use client";

import { Printer } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { Button, type ButtonStyle } from "./button";

/** Only Chromium can be told by CSS to print closed `<details>`. */
function openFoldsWhilePrinting(): () => void {
  let opened: HTMLDetailsElement[] = [];
  const open = (): void => {
    opened = [...document.querySelectorAll<HTMLDetailsElement>("main details:not([open])")];
    for (const fold of opened) fold.open = true;
  };
  const close = (): void => {
    for (const fold of opened) fold.open = false;
  };
  window.addEventListener("beforeprint", open);
  window.addEventListener("afterprint", close);
  return () => {
    window.removeEventListener("beforeprint", open);
    window.removeEventListener("afterprint", close);
  };
}

export function PrintButton(style: ButtonStyle): ReactNode {
  useEffect(openFoldsWhilePrinting, []);
  return (
    <Button onClick={() => window.print()} className="noscript:hidden" {...style}>
      <Printer size={15} />
      Print or save as PDF
    </Button>
  );
}
