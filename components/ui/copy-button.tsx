"use client";

import { Check, Copy } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, type ButtonStyle } from "./button";

interface CopyButtonProps extends ButtonStyle {
  /** A function is asked at the moment of the click. */
  text: string | (() => string);
  label?: string;
  /** Tells screen readers what is copied, where the label alone does not. */
  what?: string;
}

export function CopyButton({ text, label = "Copy", what, className = "", ...style }: CopyButtonProps): ReactNode {
  const [copied, setCopied] = useState(false);

  async function copy(): Promise<void> {
    const value = typeof text === "string" ? text : text();
    try {
      await navigator.clipboard.writeText(value);
      setCopied(true);
      setTimeout(() => setCopied(false), 2000);
    } catch {
      // The clipboard is closed to pages served over plain HTTP, and to those that the user has denied.
      window.prompt("Copy this text:", value);
    }
  }

  return (
    <Button onClick={copy} className={`noscript:hidden ${className}`} {...style}>
      {copied ? <Check size={15} /> : <Copy size={15} />}
      {label}
      {what && <span className="sr-only"> {what}</span>}
      <span role="status" className="sr-only">
        {copied ? "Copied" : ""}
      </span>
    </Button>
  );
}
