import { type RefObject, useEffect, useEffectEvent, useRef } from "react";

/** A ref for a controlled field, which hands over whatever was typed into it before the scripts arrived. */
export function useEarlyInput<Field extends HTMLInputElement | HTMLTextAreaElement>(
  onValue: (value: string) => void,
): RefObject<Field | null> {
  const field = useRef<Field>(null);
  const handOver = useEffectEvent(() => {
    if (field.current && field.current.value !== field.current.defaultValue) onValue(field.current.value);
  });
  useEffect(() => handOver(), []);
  return field;
}
