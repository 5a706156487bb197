import type { ReactNode } from 'react';
import { useScreen } from '../../game/context.ts';
import { Button, KeyCap } from '../../kit/Button.tsx';
import { ItemList } from '../../kit/ItemList.tsx';

/** The commands that have no button on the screen, each group under its heading. */
export function Menu({ onChoose }: { readonly onChoose: (run: () => void) => void }): ReactNode {
  const items = useScreen().controls.filter(({ place }) => place === 'menu');
  const groups = [...new Set(items.map(({ group }) => group))];
  return (
    <ItemList>
      {groups.map((group) => (
        <div key={group ?? ''} className="mw-group" role="group" aria-label={group}>
          {items
            .filter((control) => control.group === group)
            .map((control) => (
              <Button
                key={control.name}
                action={{ ...control, press: () => onChoose(control.run) }}
                className="mw-item"
              >
                {control.label}
                <KeyCap>{control.keyCap}</KeyCap>
              </Button>
            ))}
        </div>
      ))}
    </ItemList>
  );
}
