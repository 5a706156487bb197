import { BoardView, ClockView, CounterView } from 'minewise/board';
import 'minewise/board.css';
import { isOver, minesLeft, type Game, type Position } from 'minewise/core';
import { useCallback, useEffect, useRef, useState, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';

/** All that the server tells. The mines are not in it. */
interface View {
  position: Position;
  status: Game['status'];
  elapsedMs: number;
}

const RESULTS = { ready: '', playing: 'Open every safe cell.', won: 'You won.', lost: 'You lost.' };

function Contest(): ReactNode {
  const [view, setView] = useState<View & { receivedAt: number }>();
  const [error, setError] = useState('');
  const [now, setNow] = useState(0);
  const queue = useRef(Promise.resolve());

  // Requests go one at a time, so that quick moves arrive in order.
  const ask = useCallback((path: string, body?: object) => {
    queue.current = queue.current
      .then(async () => {
        const response = await fetch(path, body && { method: 'POST', body: JSON.stringify(body) });
        const answer = await response.json();
        setError(answer.error ?? '');
        if (response.ok) setView({ ...answer, receivedAt: performance.now() });
      })
      .catch(() => setError('The server cannot be reached.'));
  }, []);

  useEffect(() => {
    ask('api/game');
    const timer = setInterval(() => setNow(performance.now()), 250);
    return () => clearInterval(timer);
  }, [ask]);

  if (!view) return <p role="status">{error}</p>;
  const since = isOver(view) ? 0 : Math.max(now - view.receivedAt, 0);
  return (
    <>
      <header>
        <CounterView minesLeft={minesLeft(view.position) ?? 0} />
        <ClockView elapsedMs={view.elapsedMs + since} />
      </header>
      <BoardView
        position={view.position}
        onCellAction={isOver(view) ? undefined : (move) => ask('api/move', move)}
      />
      <p role="status">{error || RESULTS[view.status]}</p>
      <button onClick={() => ask('api/game', {})}>New board</button>
    </>
  );
}

createRoot(document.getElementById('root') ?? document.body).render(<Contest />);
