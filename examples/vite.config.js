import tailwind from '@tailwindcss/vite';
import { readdirSync } from 'node:fs';

const pages = readdirSync('.').filter((file) => file.endsWith('.html'));

export default {
  plugins: [tailwind()],
  build: { rolldownOptions: { input: pages } },
  // `file:..` links to the checkout, which has a React of its own. An installed package has none.
  resolve: { dedupe: ['react', 'react-dom'] },
};
