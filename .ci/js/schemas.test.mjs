// Puts files through the schemas that .vscode/settings.json picks for them, as an editor does.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';

import Ajv from 'ajv';
import picomatch from 'picomatch';
import YAML from 'yaml';

const root = new URL('../../', import.meta.url);
const read = (path) => readFileSync(new URL(path, root), 'utf8');

// Not strict, because the schemas have keywords that are only for editors.
const ajv = new Ajv({ strict: false, allErrors: true });
const schemas = Object.entries(JSON.parse(read('.vscode/settings.json'))['yaml.schemas']).map(
  ([path, glob]) => ({
    covers: picomatch(`**/${glob}`),
    validate: ajv.compile(JSON.parse(read(path))),
  }),
);

/** The keyword of each rule that a file breaks. */
function faults(path, text) {
  const covering = schemas.filter(({ covers }) => covers(path));
  assert.equal(covering.length, 1, `${path} must have one schema`);
  const [{ validate }] = covering;
  return validate(YAML.parse(text, { merge: true })) ? [] : validate.errors.map((it) => it.keyword);
}

const ROOM = ['rooms/town/1.yaml', 'roomid: 1\nzone: Town\ntitle: Square\ndescription: Cobbles.\n'];
const MOB = ['mobs/town/1-rat.yaml', 'mobid: 1\ncharacter:\n  name: rat\n'];
const ITEM = ['items/1-bun.yml', 'itemid: 1\nname: bun\n'];
const ZONE = ['rooms/town/zone-config.yaml', ''];
const RULES = ['config-overrides.yaml', ''];
const CONFIG = ['config.yaml', ''];

test('our own files are valid', () => {
  const files = ['_datafiles/world/default/', 'scripts/examples/', 'examples/dungeon/'].flatMap((world) =>
    readdirSync(new URL(world, root), { recursive: true }).map((path) => world + path),
  );
  for (const path of ['config.yaml', ...files.filter((it) => it.endsWith('.yaml'))]) {
    assert.deepEqual(faults(path, read(path)), [], path);
  }
});

test('whatever the loader takes without complaint is valid', () => {
  for (const [[path, start], more] of [
    [ROOM, 'spawninfo: [{mobid: "7", count: 2-3, chance: ~}, {gold: 5, count: 2}]'],
    [ROOM, 'nomobs: Yes\ngold: ""\nexits: []\nitems: {}\nnouns: {year: 1984}\nidlemessages: 2'],
    [ROOM, 'exits: {hatch: {roomid: 2, mapdirection: up-x2, lock: {sequence: SEARCH, lockid: a}}}'],
    [ROOM, 'isbank: true\nmusicfile: ""'],
    [['conversations/town/1.yaml', ''], '- Supported: {rat: [rat]}\n  Conversation: [["#1 say Eek"]]'],
    [MOB, '  equipment: {Weapon: {itemid: 1}}\ngroups: rats\nidlecommands: ["", say Eek]'],
    [ITEM, 'type: Food\ndamage: {diceroll: 2@1d4+1}\nstatmods: {speed: -1, racial-bonus-rat: 2}'],
    [ZONE, ''],
    [RULES, 'timing.round_ms: 2000\nworld:'],
    [CONFIG, 'log: {level: WARN}\ndeath: {health: 0}'],
  ]) {
    assert.deepEqual(faults(path, start + more), [], more);
  }
});

test('slips are flagged', () => {
  for (const [[path, start], more, ...expected] of [
    [ROOM, 'titel: Square', 'additionalProperties'],
    [ROOM, 'exits: {north: {secret: true}}', 'required'],
    [ROOM, 'spawninfo: [{mobid: 7, chance: 130}]', 'maximum'],
    [ROOM, 'spawninfo: [{mobid: 7, count: 2..3}]', 'pattern'],
    [ROOM, 'spawninfo: {mobid: 7}', 'additionalProperties'],
    [ROOM, 'nomobs: perhaps', 'pattern'],
    [ROOM, 'musicfile: hum.mp3', 'enum'],
    [MOB, 'chance: 30', 'enum'],
    [ITEM, 'subtype: edibel', 'pattern'],
    [ZONE, 'title: Town', 'additionalProperties'],
    [RULES, 'limits: {players: 5}', 'additionalProperties'],
    [CONFIG, 'timing: {round_ms: 1}', 'minimum'],
  ]) {
    assert.deepEqual(faults(path, start + more), expected, more);
  }
});
