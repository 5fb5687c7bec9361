// The main path, and what depends most on the browser, in the Firefox named by $FIREFOX.

import { test } from 'node:test';

import { Cable } from './cable.mjs';
import { journey } from './journey.mjs';
import { Server } from './server.mjs';
import './typing.mjs';

test('a newcomer plays from the first question to the Delve, though the link fails', async (t) => {
  await journey(t, await Cable.to(t, await Server.start(t)));
});
