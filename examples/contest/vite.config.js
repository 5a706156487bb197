// `file:../..` links to the checkout, which has a React of its own. An installed package has none.
export default { resolve: { dedupe: ['react', 'react-dom'] }, logLevel: 'error' };
