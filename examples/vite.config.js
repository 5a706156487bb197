// `file:..` links to the checkout, which has a React of its own. An installed package needs no config.
export default { resolve: { dedupe: ['react', 'react-dom'] } };
