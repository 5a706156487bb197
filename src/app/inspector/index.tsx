import type { Inspector } from 'minewise';
import { useEffect, useReducer, useState, type MouseEvent, type ReactNode } from 'react';
import type { AnyActorRef, InspectionEvent } from 'xstate';
import { ChartPane } from './ChartPane.tsx';
import { Details } from './Details.tsx';
import './inspector.css';
import { innermost, record, type Entry, type Moment, type Recording } from './recording.ts';
import { createStatelyLink } from './stately.ts';
import { describe, useInspectorTexts, type InspectorTexts } from './texts.ts';

export interface InspectorViewProps {
  /** Receives the value for the game's `inspect` prop. Its identity must be stable. */
  readonly onInspector: (inspector: Inspector | undefined) => void;
  /** The page's actor. */
  readonly actor: AnyActorRef;
  /** Present while Learn is open. The view then switches to it. */
  readonly learnActor?: AnyActorRef;
  readonly onClose: () => void;
}

const MACHINES = ['minewise', 'page', 'autosave', 'learn'] as const;
const PANES = ['states', 'events', 'context'] as const;

/** The statechart, last events and context of each running machine, drawn right after the game. */
export default function InspectorView(props: InspectorViewProps): ReactNode {
  const { onInspector, actor, learnActor, onClose } = props;
  const current = learnActor ? 'learn' : 'minewise';
  const t = useInspectorTexts();
  const [recordings, note] = useReducer(record, {});
  const [stately] = useState(createStatelyLink);
  const [blocked, setBlocked] = useState(false);
  const [choice, setChoice] = useState<Record<'id' | 'madeIn', (typeof MACHINES)[number]>>({
    id: current,
    madeIn: current,
  });
  const [past, setPast] = useState<{ id: string; entry: Entry }>();
  const [pane, setPane] = useState<(typeof PANES)[number]>('states');

  useEffect(() => {
    onInspector({
      next(event: InspectionEvent) {
        note(event);
        stately.next(event);
      },
    });
    return () => onInspector(undefined);
  }, [onInspector, stately]);
  useEffect(() => follow(actor, note), [actor]);
  useEffect(() => show(actor.system.get('autosave'), note), [actor]);
  useEffect(() => learnActor && follow(learnActor, note), [learnActor]);
  useEffect(() => stately.close, [stately]);

  const id = choice.madeIn === current ? choice.id : current;
  const recording: Recording | undefined = recordings[id];
  const chosen = past?.id === id ? past.entry : undefined;
  const choose = (entry: Entry | undefined): void => setPast(entry && { id, entry });
  return (
    <section
      className="inspector"
      data-part="inspector"
      data-pane={pane}
      lang={t.tag}
      dir={t.dir}
      aria-label={t('inspect')}
      onMouseDownCapture={leaveFocusInGame}
    >
      <div className="inspector-head">
        <h2>{t('inspect')}</h2>
        <ToggleGroup
          label={t('machine')}
          options={MACHINES.filter((name) => name in recordings)}
          nameOf={(name) => t(`machine.${name}`)}
          value={id}
          onChange={(name) => setChoice({ id: name, madeIn: current })}
        />
        <button type="button" title={t('statelyNote')} onClick={() => setBlocked(!stately.open())}>
          {t('stately')} <span aria-hidden>↗</span>
        </button>
        <button
          type="button"
          className="inspector-close"
          aria-label={t('closeInspector')}
          onClick={onClose}
        >
          <svg viewBox="0 0 24 24" aria-hidden>
            <path d="M6 6l12 12M18 6L6 18" />
          </svg>
        </button>
      </div>
      {blocked && <p role="alert">{t('popupBlocked')}</p>}
      <ToggleGroup
        label={t('showPane')}
        options={PANES}
        nameOf={(name) => t(name)}
        value={pane}
        onChange={setPane}
      />
      {recording && (
        <>
          <div className="inspector-now">
            <ActiveState machine={recording.machine} moment={chosen ?? recording} t={t} />
            {chosen && (
              <button type="button" onClick={() => choose(undefined)}>
                {t('backToNow')}
              </button>
            )}
          </div>
          <div className="inspector-body">
            <div className="inspector-states">
              <ChartPane {...(chosen ?? recording)} machine={recording.machine} t={t} />
              <p className="inspector-legend">{t('chartLegend')}</p>
            </div>
            <Details
              entries={recording.entries}
              context={(chosen ?? recording).context}
              {...{ chosen, t }}
              onChoose={choose}
            />
          </div>
        </>
      )}
    </section>
  );
}

/** Reports where an actor stands. */
function show(actorRef: AnyActorRef, note: (event: InspectionEvent) => void): void {
  const [snapshot, event] = [actorRef.getSnapshot(), { type: 'xstate.init' }];
  note({ type: '@xstate.snapshot', rootId: actorRef.sessionId, actorRef, snapshot, event });
}

/** Also reports all that the actor and its children do from now on. Returns how to stop. */
function follow(actorRef: AnyActorRef, note: (event: InspectionEvent) => void): () => void {
  show(actorRef, note);
  return actorRef.system.inspect(note).unsubscribe;
}

interface ToggleGroupProps<Option> {
  readonly label: string;
  readonly options: readonly Option[];
  readonly nameOf: (option: Option) => string;
  readonly value: Option;
  readonly onChange: (option: Option) => void;
}

function ToggleGroup<Option extends string>(props: ToggleGroupProps<Option>): ReactNode {
  const { label, options, nameOf, value, onChange } = props;
  return (
    <div className="inspector-switch" role="group" aria-label={label}>
      {options.map((option) => (
        <button
          key={option}
          type="button"
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {nameOf(option)}
        </button>
      ))}
    </div>
  );
}

interface ActiveStateProps extends Pick<Recording, 'machine'> {
  readonly moment: Moment;
  readonly t: InspectorTexts;
}

/** Where the machine stands, in its own words. */
function ActiveState({ machine, moment: { active }, t }: ActiveStateProps): ReactNode {
  const paths = innermost(active);
  // A top state is explained only when nothing inside it says more.
  const lineage = active.filter((path) => `${paths[0]}.`.startsWith(`${path}.`));
  const meanings = lineage
    .slice(lineage.length > 1 ? 1 : 0)
    .map((path) => path.split('.').reduce((state, key) => state.states[key], machine.root))
    .map((state) => describe(state, t));
  return (
    <p className="inspector-present">
      <code lang="en">{paths.join(', ')}</code> {t.sentences(meanings)}
    </p>
  );
}

/** A click on the chart or a switch must not take the keyboard from the game that it shows. */
function leaveFocusInGame(event: MouseEvent): void {
  const target = event.target as Element;
  if (target.closest('.inspector-chart, .inspector-switch, .inspector-now, li'))
    event.preventDefault();
}
