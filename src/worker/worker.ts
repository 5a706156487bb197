import { createServer, type Order } from './server.ts';

const serve = createServer((reply) => self.postMessage(reply));
self.onmessage = ({ data }: MessageEvent<Order>) => serve(data);
