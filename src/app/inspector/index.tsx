import type { Inspector, Locale } from 'minewise';
import { useEffect, useState, type ReactNode } from 'react';
import type { InspectionEvent } from 'xstate';

export interface InspectorViewProps {
  readonly locale: Locale;
  /** Receives the value for the game's `inspect` prop. An inspector is an object, never a function. */
  readonly onInspector: (inspector: Inspector | undefined) => void;
  readonly onClose: () => void;
}

/** The running game's last event. */
export default function InspectorView(props: InspectorViewProps): ReactNode {
  const { locale, onInspector, onClose } = props;
  const [last, setLast] = useState('');
  useEffect(() => {
    onInspector({ next: (seen: InspectionEvent) => 'event' in seen && setLast(seen.event.type) });
    return () => onInspector(undefined);
  }, [onInspector]);
  return (
    <aside data-part="inspector">
      <button type="button" onClick={onClose}>
        {locale === 'zh' ? '关闭' : 'Close'}
      </button>
      {last}
    </aside>
  );
}
