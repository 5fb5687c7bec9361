// The scene at a table of the Breach. docs/breach.md describes its data.

import { addMinigame } from '/client/minigames.js';
import { moveButton, section } from '/client/widgets.js';
import { el, tag } from '/shared/dom.js';
import { card, drive, heldCard, slotCard } from './cards.js';

/** @import { Children } from '/shared/dom.js' */
/** @import { Card, Drive, Slot } from './cards.js' */
/** @import { Move, Named } from '/client/protocol.js' */
/** @import { Scene } from '/client/scene.js' */

/**
 * @typedef {object} Breach
 * @property {true} active
 * @property {string} title
 * @property {boolean} yourTurn
 * @property {string[]} waitingFor
 * @property {Hero[]} heroes
 * @property {Game | null} game
 * @property {Headquarters | null} headquarters
 * @property {Move[]} moves
 */

/**
 * @typedef {object} Game
 * @property {number} round
 * @property {number} kept
 * @property {number} challengesLeft
 * @property {Slot[]} tableau
 * @property {{name: string, tags: string[], state: string, text: string}} boss
 * @property {{name: string, kind: string, flavour: string, stakes: string[]} | null} facing
 * @property {{tag: string, calledBy: string | null}[]} needs
 * @property {string | null} boon
 * @property {Card[]} hand
 * @property {Card[]} abilities
 * @property {Card | null} committed
 * @property {number} discards
 * @property {{name: string, tags: string[]}[]} ahead
 */

/**
 * @typedef {{name: string, avatar: string, you: boolean, leader: boolean, away: boolean, state: string,
 *   drive: Drive, gear: Named[]}} Hero
 * @typedef {{name: string, text: string, moves: Move[]}} Offer
 * @typedef {{next: string, results: string[], notes: number, silenceTokens: number, breachTokens: number,
 *   unlocks: string[], threats: string[], avatars: (Offer & {drive: Drive})[],
 *   shop: (Offer & {price: string})[]}} Headquarters
 */

addMinigame('Chitter.Breach', breach);

/**
 * @param {Breach} data
 * @returns {Scene}
 */
function breach({ title, yourTurn, waitingFor, heroes, game, headquarters, moves }) {
  const you = heroes.find((hero) => hero.you);
  const turn = yourTurn ? 'Your move' : waitingFor.length > 0 && `Waiting for ${waitingFor.join(', ')}`;
  return {
    name: 'breach',
    panelsLabel: 'Table',
    // The cards are the game's controls.
    opensPanels: true,
    vitals: [
      game && el('p', { class: 'turn' }, el('b', {}, turn), you && [el('span', { class: 'muted' }, 'Drive'), drive(you.drive, 'none')]),
    ],
    actions: moves.map((move) => moveButton(move)),
    panels: [
      ...(game ? table(title, game) : []),
      ...(headquarters ? betweenBreaches(title, headquarters) : []),
      section('Team', '', el('ul', { class: 'things' }, heroes.map(teammate))),
    ],
  };
}

/** @param {Children[]} children */
function cards(...children) {
  return el('ul', { class: 'cards' }, ...children);
}

/**
 * @param {string} title
 * @param {Game} game
 */
function table(title, game) {
  const { round, kept, challengesLeft, boss, committed, discards } = game;
  return [
    section(title, `Round ${round} · ${kept} kept · ${challengesLeft} to come`,
      el('ol', { class: 'cards tableau', 'aria-label': 'Tableau' }, game.tableau.map(slotCard)),
      el('div', { class: 'boss' },
        el('p', { class: 'tags' }, el('span', { class: 'eyebrow' }, 'Boss'), el('b', {}, boss.name), boss.tags.map((it) => tag(it, 'roomy'))),
        el('p', { class: 'muted' }, boss.text))),
    challenge(game),
    section('Your hand', discards > 0 ? `Discard ${discards}` : '', el('ul', { class: 'cards hand' },
      committed && heldCard(committed, 'Committed'),
      game.hand.map((held, index) => heldCard(held, index + 1)),
      game.abilities.map((ability) => heldCard(ability, 'Ability')))),
  ];
}

/** @param {Game} game */
function challenge({ facing, needs, boon, ahead }) {
  const notes = [
    ...(facing?.stakes ?? []),
    ...(boon ? [`A Purge gives up: ${boon}`] : []),
    ...ahead.map(({ name, tags }) => `Coming: ${name} (${tags.join(', ')})`),
  ];
  return (facing || notes.length > 0) && section(facing?.name ?? 'Between Challenges', facing?.kind ?? '',
    el('ul', { class: 'needs', 'aria-label': 'Required Tags' }, needs.map(({ tag: name, calledBy }) =>
      el('li', { class: calledBy ? 'moss' : 'acorn open' }, el('b', {}, name), el('small', {}, ` ${calledBy ?? 'open'}`)))),
    el('ul', { class: 'muted' }, notes.map((note) => el('li', {}, note))));
}

/**
 * @param {string} title
 * @param {Headquarters} headquarters
 */
function betweenBreaches(title, { next, results, notes, silenceTokens, breachTokens, unlocks, threats, avatars, shop }) {
  return [
    section(title, results.join(' · '), el('p', {}, next), el('p', { class: 'tags' },
      tag(`Notes: ${notes}`, 'acorn'),
      tag(`Silence tokens: ${silenceTokens}`, 'frost'),
      tag(`Breach tokens: ${breachTokens}`, 'berry'),
      unlocks.map((it) => tag(it, 'moss')),
      threats.map((it) => tag(`Threat: ${it}`, 'berry')))),
    avatars.length > 0 && section('Avatars', '', cards(avatars.map((it) => card('', it, drive(it.drive, 'none'))))),
    shop.length > 0 && section('Shop', '', cards(shop.map((it) => card('', it, tag(it.price, 'acorn'))))),
  ];
}

/** @param {Hero} hero */
function teammate({ name, avatar, you, leader, away, state, drive: amounts, gear }) {
  const about = [name !== avatar && avatar, state, ...gear.map((it) => it.name)].filter(Boolean).join(' · ');
  return el('li', {},
    el('span', { class: `name ${you ? 'acorn' : ''}` }, name),
    leader && tag('leader'),
    away && tag('away', 'berry'),
    el('span', { class: 'described muted' }, about),
    drive(amounts, 'no Drive'));
}
