import type { ComponentProps, ReactNode } from "react";

const LOOKS = {
  primary: "border-ink bg-ink text-paper hover:opacity-85",
  secondary: "border-line bg-surface text-ink hover:border-edge",
  quiet: "border-transparent text-muted hover:text-ink",
  danger: "border-bad bg-bad text-surface hover:opacity-85",
};

const SIZES = {
  small: "min-h-8 gap-1.5 px-3 text-[0.8125rem]",
  medium: "min-h-10 gap-2 px-4 text-sm",
  large: "min-h-12 gap-2 px-6",
};

export interface ButtonStyle {
  look?: keyof typeof LOOKS;
  size?: keyof typeof SIZES;
  className?: string;
}

export function buttonClass({ look = "secondary", size = "medium", className = "" }: ButtonStyle = {}): string {
  return `inline-flex shrink-0 items-center justify-center rounded-full border font-medium whitespace-nowrap transition disabled:opacity-50 print:hidden ${LOOKS[look]} ${SIZES[size]} ${className}`;
}

export function Button({ look, size, className, ...rest }: ButtonStyle & ComponentProps<"button">): ReactNode {
  return <button type="button" className={buttonClass({ look, size, className })} {...rest} />;
}

export function ButtonLink({ look, size, className, ...rest }: ButtonStyle & ComponentProps<"a">): ReactNode {
  return <a className={buttonClass({ look, size, className })} {...rest} />;
}
