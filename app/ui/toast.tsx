import { CircleAlert, CircleCheck, X } from "lucide-react";
import { type ReactElement, useCallback, useEffect, useState } from "react";
import { Button } from "./button.ts";
import { styled } from "./styled.ts";

const SHOWN_MS = 8000;

export interface ToastMessage {
  title: string;
  description: string;
  tone: "success" | "destructive";
}

const Region = styled("div", {
  base: {
    position: "fixed",
    zIndex: "toast",
    insetInline: 4,
    bottom: 4,
    sm: { insetInlineStart: "auto", width: "26rem" },
  },
});

const Card = styled("div", {
  base: {
    display: "flex",
    alignItems: "start",
    gap: 3,
    p: 2,
    ps: 4,
    border: "rule",
    borderRadius: "field",
    bg: "white",
    boxShadow: "float",
    textStyle: "small",
    animation: "arrive 0.25s ease-out",
    "& > svg": { boxSize: "1.25rem", mt: 3 },
    "& > div": { flexGrow: 1, py: "0.7rem" },
    "& p": { color: "soft" },
  },
  variants: { tone: { success: { color: "forest" }, destructive: { color: "danger" } } },
});

/** Scrolls the focused control, and the message under it, clear of a toast that has landed on them. */
function uncoverFocus(card: HTMLElement | null): void {
  const focused = document.activeElement;
  if (!card || !focused?.matches("a, button, input, select, textarea")) return;
  const note = document.getElementById(focused.getAttribute("aria-describedby") ?? "");
  for (const element of [note, focused]) element?.scrollIntoView({ block: "nearest" });
}

interface Toasts {
  /** Shows a message in place of the one before it. */
  showToast: (message: ToastMessage) => void;
  hideToast: () => void;
  /** Render this once. It is a live region, so it must be there before the message is. */
  toaster: ReactElement;
}

/** One toast at a time. It leaves by itself, but not from under the pointer or the focus. */
export function useToast(): Toasts {
  const [toast, setToast] = useState<ToastMessage & { key: number }>();
  const [isHeld, setHeld] = useState(false);

  const showToast = useCallback((message: ToastMessage) => {
    setHeld(false);
    setToast((last) => ({ ...message, key: (last?.key ?? 0) + 1 }));
  }, []);
  const hideToast = useCallback(() => setToast(undefined), []);

  useEffect(() => {
    if (!toast || isHeld) return undefined;
    const timer = setTimeout(hideToast, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [toast, isHeld, hideToast]);

  const toaster = (
    <Region aria-live="polite" aria-atomic>
      {toast && (
        <Card
          key={toast.key}
          ref={uncoverFocus}
          data-covers-foot
          tone={toast.tone}
          role={toast.tone === "destructive" ? "alert" : "status"}
          onPointerEnter={() => setHeld(true)}
          onPointerLeave={() => setHeld(false)}
          onFocus={() => setHeld(true)}
          onBlur={() => setHeld(false)}
        >
          {toast.tone === "success" ? <CircleCheck /> : <CircleAlert />}
          <div>
            <strong>{toast.title}</strong>
            <p>{toast.description}</p>
          </div>
          <Button type="button" look="quiet" size="icon" aria-label="Dismiss" onClick={hideToast}>
            <X />
          </Button>
        </Card>
      )}
    </Region>
  );
  return { showToast, hideToast, toaster };
}
