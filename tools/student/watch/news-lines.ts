// The news in a terminal, with the keys and commands that act on it.
import { NPX } from '../../shared/commands';
import { colours } from '../colours';
import { indent } from '../failure';
import { compareLine } from '../progress';
import { type News, newsOf, type Offer } from './news';
import type { Place } from './place';
import type { Session } from './session';

export function newsLines(session: Session): string[] {
  return newsOf(session).flatMap((news) => linesOf(news, session.place));
}

function linesOf(news: News, { kata, step, completed }: Place): string[] {
  const { text } = news;
  switch (news.kind) {
    case 'missing':
      return [colours.red(text), `Put it back, or start afresh: ${NPX} boardwork reset ${kata.id}`];
    case 'begin':
      return [`Begin here: press b to read the step, ${text}`];
    case 'obstacle':
      return [text, 'Press b to read how this track works.'];
    case 'completed': {
      const hasMoved = completed !== step && kata.track !== 'tests';
      return [colours.green(`✓ ${text}`) + (hasMoved ? ` Press b to read step ${step}.` : '')];
    }
    case 'broken':
      return [colours.red(text) + (news.isElsewhere ? ' Press n to look.' : '')];
    case 'done':
      return [colours.green(text), ...indent(news.offers.map((each) => offerLine(each, kata.id)))];
  }
}

function offerLine(offer: Offer, kataId: string): string {
  switch (offer.kind) {
    case 'score':
      return `Your score: ${NPX} boardwork check, with ${offer.otherParts.join(' and ')}`;
    case 'play':
      return `Play it:    ${NPX} boardwork play ${kataId}`;
    case 'submit':
      return `Hand it in: ${NPX} boardwork submit ${kataId}`;
    case 'tracks':
      return `Go further: press t for ${offer.tracks.map((track) => `the ${track} track`).join(' and ')}`;
    case 'compare':
      return compareLine(offer.page);
  }
}
