import { useEffect, useState, type ReactNode } from 'react';
import { useTexts } from '../texts/index.ts';
import { Prompt } from './Prompt.tsx';

interface LazyDialogProps<Module> {
  /** An `import()`. The function must keep its identity. */
  readonly load: () => Promise<Module>;
  readonly children: (module: Module) => ReactNode;
  readonly onClose: () => void;
}

/** Draws a dialog once its code has arrived, or says why it has not. */
export function LazyDialog<Module>({
  load,
  children,
  onClose,
}: LazyDialogProps<Module>): ReactNode {
  const t = useTexts();
  // `React.lazy` would hold the dialog back for 300 ms, even when its code is in the cache.
  const [loaded, setLoaded] = useState<{ module?: Module }>();
  useEffect(() => {
    load().then(
      (module) => setLoaded({ module }),
      () => setLoaded({}),
    );
  }, [load]);

  if (!loaded) return null;
  if (loaded.module) return children(loaded.module);
  const confirm = { label: t('reload'), onClick: () => location.reload() };
  return (
    <Prompt title={t('notLoaded')} {...{ confirm, onClose }}>
      {t('outdated')}
    </Prompt>
  );
}
