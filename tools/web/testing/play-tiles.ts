// Plays the word duel of Tiles by clicks.
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../course';
import { chooseMode, settled } from './play';

const RACKS = 5;
const WORDS = path.join(ROOT, 'node_modules', 'word-list', 'words.txt');

/** Plays a word of three letters on each rack that has one, and gives the last status. */
export async function playToEnd(page) {
  const words = fs.readFileSync(WORDS, 'utf8').match(/^...$/gm);
  const rack = page.getByRole('group', { name: 'Your rack' });
  await chooseMode(page, 'duel');
  for (let round = 0; round < RACKS; round++) {
    await settled(page);
    const faces = await rack.locator('.tiles-letter').allTextContents();
    const places = words.map((word) => placesOf(word, faces)).find((each) => !each.includes(-1));
    for (const place of places ?? []) await rack.getByRole('button').nth(place).click();
    await page.getByRole('button', { name: places ? /^Play the word/ : 'Pass' }).click();
  }
  if ((await settled(page)) !== 'over') throw new Error('The duel has not ended.');
  return page.locator('.play-status [role=status]').textContent();
}

function placesOf(word, faces) {
  const left = [...faces];
  return [...word.toUpperCase()].map((letter) => {
    const place = left.indexOf(letter);
    left[place] = '';
    return place;
  });
}
