import { shallowEqual, useSelector } from '@xstate/react';
import {
  startTransition,
  useEffect,
  useMemo,
  useState,
  type DOMAttributes,
  type RefObject,
} from 'react';
import { useLatest } from '../../board/hooks.ts';
import { TRANSPOSED } from '../../board/keys.ts';
import { blockedText } from '../../board/labels.ts';
import { useLiveRegion, type LiveRegion } from '../../board/use-live-region.tsx';
import type { Direction, Reach } from '../../core/cursor.ts';
import { useMediaQuery } from '../kit/hooks.ts';
import { useDoublePressGuard } from '../kit/use-double-press-guard.ts';
import { useFocusViaContainer } from '../kit/use-focus-via-container.ts';
import type { GameValue, ScreenValue } from './context.ts';
import { useScreenControls } from './controls.ts';
import { createHandle } from './handle.ts';
import type { MinesweeperProps } from './props.ts';
import { selectOutline } from './selectors.ts';
import { createTexts } from './texts.ts';
import { useActor } from './use-actor.ts';
import { useFocus } from './use-focus.ts';
import { useInspector } from './use-inspector.ts';
import { useKeys } from './use-keys.ts';
import type { SettingsControl } from './use-settings.ts';
import { useZoom } from './use-zoom.ts';

/** This many columns fit across any phone as they are. */
const FITTING_COLUMNS = 10;
const PHONE_PX = 640;

interface RootState {
  readonly game: GameValue;
  readonly screen: ScreenValue;
  /** The machine's top state. */
  readonly state: string;
  readonly handlers: RootHandlers;
  readonly liveRegion: LiveRegion;
  /** Why the game that the props ask for could not be opened. */
  readonly error: unknown;
}

export type RootHandlers = Pick<
  DOMAttributes<HTMLElement>,
  'onKeyDown' | 'onKeyUp' | 'onFocus' | 'onBlur'
>;

/** Joins the machine, the settings, the keyboard and the focus into what the parts are given. */
export function useRoot(
  root: RefObject<HTMLElement | null>,
  host: MinesweeperProps,
  { preferences, change: changeSettings, error: propError }: SettingsControl,
): RootState {
  const { actor, send, ticker, error } = useActor(host, preferences);
  useInspector(actor, host.inspect);
  const outline = useSelector(actor, selectOutline, shallowEqual);

  const { focus, ...focusHandlers } = useFocus(root, outline.screen, host.autoFocus);
  useDoublePressGuard(root);
  useFocusViaContainer(root);
  const zoom = useZoom(root, `${outline.width} ${outline.height} ${preferences.cellSize}`);

  // A wide board stands upright on a phone. An entered position stays as it was entered.
  const { isPortrait, isNarrow } = useBox(root);
  const isPhone = useMediaQuery('(pointer: coarse)') && isNarrow;
  const isWide = outline.width > Math.max(outline.height, FITTING_COLUMNS);
  const transposed = isPhone && isPortrait && isWide && outline.screen !== 'study';

  const { renderCell, home, resultNote, onTechnique } = host;
  const game = useMemo(
    (): GameValue => ({
      ...preferences,
      ...{ actor, send, ticker, focus, isPortrait, renderCell, changeSettings },
      t: transposed ? createTexts(preferences.catalogue, true) : preferences.t,
      languageName: preferences.language.name,
      changeRules: (rules) => changeSettings({ rules }),
      zoomBy: zoom.by,
    }),
    [
      preferences,
      actor,
      send,
      ticker,
      focus,
      isPortrait,
      renderCell,
      changeSettings,
      transposed,
      zoom.by,
    ],
  );
  const latest = useLatest(game);
  const [handle] = useState(() => createHandle(() => latest.current));
  const controls = useScreenControls(game, propError ? undefined : host.commands);
  const [drawn, setDrawn] = useState<ScreenValue['drawn']>({});

  const screen = useMemo(
    () => ({ controls, handle, zoom: zoom.scale, drawn, setDrawn, home, resultNote, onTechnique }),
    [controls, handle, zoom.scale, drawn, home, resultNote, onTechnique],
  );

  const liveRegion = useLiveRegion();
  const moveCursor = (direction: Direction, reach: Reach): void => {
    const from = actor.getSnapshot().context.cursor;
    send({ type: 'cursor.move', direction: transposed ? TRANSPOSED[direction] : direction, reach });
    if (actor.getSnapshot().context.cursor === from)
      liveRegion.announce(blockedText(reach, game.t));
  };
  const keyHandlers = useKeys(
    root,
    propError ? [] : controls,
    game.keymap,
    outline.showsBoard && moveCursor,
  );

  return {
    game,
    screen,
    state: outline.state,
    handlers: { ...focusHandlers, ...keyHandlers },
    liveRegion,
    // A host that opens another game has replaced a bad `defaultGame`.
    error: outline.width > 0 ? undefined : error,
  };
}

function useBox(root: RefObject<HTMLElement | null>): { isPortrait: boolean; isNarrow: boolean } {
  const [isPortrait, setPortrait] = useState(false);
  const [isNarrow, setNarrow] = useState(false);
  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      // A hidden game has no size.
      if (contentRect.width === 0) return;
      // A transition lets a streamed part hydrate first.
      startTransition(() => {
        setPortrait(contentRect.height > contentRect.width);
        setNarrow(contentRect.width <= PHONE_PX);
      });
    });
    if (root.current) observer.observe(root.current);
    return () => observer.disconnect();
  }, [root]);
  return { isPortrait, isNarrow };
}
