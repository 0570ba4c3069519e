/** Node's HTTP server parsing each request and storing nothing: the least that an endpoint built on it can cost. */
import { createServer } from 'node:http';

const TABLE = JSON.stringify({ Table: { TableStatus: 'ACTIVE' } });

const server = createServer((request, response) => {
  const chunks = [];
  request.on('data', (chunk) => chunks.push(chunk));
  request.on('end', () => {
    const { Item } = JSON.parse(Buffer.concat(chunks).toString());
    response.setHeader('Content-Type', 'application/x-amz-json-1.0').end(Item ? '{}' : TABLE);
  });
});
server.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}`));
