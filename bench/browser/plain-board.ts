/**
 * The floor: the least script that keeps the same markup up to date, with no React, no machine and
 * no rules. It runs in a page that holds a copy of the game's own frame and CSS. Enter draws the
 * board, the arrows move the cursor, and Space shows the next of `digs`, each a list of opened cells.
 */
export function plainBoard(setup: { side: number; digs: [cell: number, digit: number][][] }): void {
  const { side, digs } = setup;
  const grid = document.querySelector('[role=grid]') as HTMLElement;
  const cells: HTMLElement[] = [];
  let cursor = 0;

  function element(parent: HTMLElement, role: string, className: string): HTMLElement {
    const made = document.createElement('div');
    made.role = role;
    made.className = className;
    return parent.appendChild(made);
  }

  function draw(): void {
    for (let y = 0; y < side; y++) {
      const row = element(grid, 'row', 'mw-row');
      for (let x = 0; x < side; x++) {
        const cell = element(row, 'gridcell', 'mw-cell');
        cell.tabIndex = -1;
        cell.ariaLabel = 'covered';
        cell.dataset.state = 'hidden';
        cells.push(cell);
      }
    }
    moveTo(0);
  }

  function moveTo(cell: number): void {
    delete cells[cursor].dataset.cursor;
    cells[cursor].tabIndex = -1;
    cursor = cell;
    cells[cursor].dataset.cursor = '';
    cells[cursor].tabIndex = 0;
    cells[cursor].focus({ preventScroll: true });
    cells[cursor].scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  function dig(): void {
    const opened = digs.shift() ?? [];
    for (const [cell, digit] of opened) {
      cells[cell].dataset.state = 'open';
      cells[cell].dataset.digit = String(digit);
      cells[cell].ariaLabel = String(digit || 'empty');
      if (digit === 0) continue;
      const content = cells[cell].appendChild(document.createElement('div'));
      content.className = 'mw-content';
      content.ariaHidden = 'true';
      content.textContent = String(digit);
    }
    const announcement = document.querySelector('[data-part=announcement]') as HTMLElement;
    announcement.textContent = `Opened ${opened.length} cells.`;
  }

  grid.addEventListener('focusin', ({ target }) => {
    if (target !== cells[cursor]) moveTo(cells.indexOf(target as HTMLElement));
  });
  document.addEventListener('keydown', (event) => {
    event.preventDefault();
    if (event.key === 'Enter') draw();
    else if (event.key === ' ') dig();
    else moveTo(cursor + (event.key === 'ArrowRight' ? 1 : -1));
  });
}
