import { Minesweeper, type MinesweeperActions } from 'minewise';
import type { Attempt } from 'minewise/core';
import { useRef, useState, type ReactNode } from 'react';
import { PracticeDialog } from './PracticeDialog.tsx';

/** Two games beside a form, and a list of their results. */
export function Club(): ReactNode {
  const [name, setName] = useState('');
  const [noGuess, setNoGuess] = useState(false);
  const [practising, setPractising] = useState(false);
  const [results, setResults] = useState<string[]>([]);
  const mainGame = useRef<MinesweeperActions>(null);

  function addResult({ status, width, height, elapsedMs }: Attempt): void {
    const seconds = (elapsedMs / 1000).toFixed(1);
    const result = `${name || 'Someone'} ${status} on ${width} × ${height} after ${seconds} s`;
    setResults((earlier) => [result, ...earlier]);
  }

  return (
    <div className="club">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          mainGame.current?.newGame('medium');
          mainGame.current?.focus();
        }}
      >
        <h1>Minesweeper club</h1>
        <label>
          Your name <input value={name} onChange={({ target }) => setName(target.value)} />
        </label>
        <label>
          <input type="checkbox" checked={noGuess} onChange={() => setNoGuess(!noGuess)} /> Boards
          that need no guess
        </label>
        <button>Deal a medium board</button>
        <button type="button" onClick={() => setPractising(true)}>
          Practise in a dialog
        </button>
        <h2>Results</h2>
        <ol aria-label="Results" reversed>
          {results.map((result, index) => (
            <li key={results.length - index}>{result}</li>
          ))}
        </ol>
      </form>

      <main>
        <Minesweeper
          ref={mainGame}
          aria-label="Main game"
          theme="light"
          rules={{ noGuess }}
          onSettingsChange={({ rules }) => setNoGuess(rules?.noGuess ?? false)}
          onGameEnd={addResult}
        />
      </main>

      <aside>
        <Minesweeper
          aria-label="Sidebar game"
          className="ocean"
          theme="dark"
          defaultGrade="junior"
          onGameEnd={addResult}
        />
      </aside>

      {practising && <PracticeDialog onClose={() => setPractising(false)} />}
    </div>
  );
}
