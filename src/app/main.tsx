import { Minesweeper } from 'minewise';
import 'minewise/style.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './page.css';

createRoot(document.getElementById('page') ?? document.body).render(
  <StrictMode>
    {/* eslint-disable-next-line jsx-a11y/no-autofocus -- the game is the whole page */}
    <Minesweeper autoFocus />
  </StrictMode>,
);
