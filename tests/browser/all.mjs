// The tests for Chromium, in one process so that they share it.

import './playing.mjs';
import './typing.mjs';
import './pressing.mjs';
import './panels.mjs';
import './bags.mjs';
import './secrets.mjs';
import './returning.mjs';
import './minigames.mjs';
import './access.mjs';
import './phones.mjs';
import './admin.mjs';
