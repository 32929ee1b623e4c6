import { X } from "lucide-react";
import { useEffect, useId, useRef, type ReactNode } from "react";
import { Button } from "../ui/button";

interface DialogProps {
  title: string;
  onClose: () => void;
  /** Buttons, which stay in sight while the rest scrolls. */
  actions?: ReactNode;
  children: ReactNode;
}

/** Open for as long as it is drawn. The browser keeps the focus inside, and closes it on Escape. */
export function Dialog({ title, onClose, actions, children }: DialogProps): ReactNode {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    element.current?.showModal();
    element.current?.querySelector<HTMLElement>("[data-first-focus]")?.focus();
    return () => opener?.focus();
  }, []);
  return (
    <dialog
      ref={element}
      aria-labelledby={titleId}
      onClose={onClose}
      className="m-auto max-h-[90dvh] w-[min(44rem,100%-1.5rem)] max-w-none flex-col rounded-tile border border-line bg-surface text-ink shadow-2xl backdrop:bg-[rgb(0_0_0/0.55)] open:flex"
    >
      <div className="flex items-center justify-between gap-3 py-3 pr-3 pl-5">
        <h2 id={titleId} className="font-display text-xl font-bold tracking-tight">
          {title}
        </h2>
        <Button look="quiet" size="small" aria-label="Close" onClick={onClose}>
          <X size={18} />
        </Button>
      </div>
      <div tabIndex={0} className="grid grid-cols-1 gap-4 overflow-y-auto px-5 pt-1 pb-5 text-sm -outline-offset-2">
        {children}
      </div>
      {actions && <div className="flex flex-wrap justify-end gap-2 border-t border-line px-5 py-3">{actions}</div>}
    </dialog>
  );
}
