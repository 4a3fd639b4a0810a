import { challengeSchema, type Approach, type Challenge, type Ending } from '#shared/challenge';
import type { ChallengeDraft } from '#shared/contract/challenges';
import { refuse } from '#shared/refusal';
import type { Game } from '../../model/game.ts';
import { challengeOf, progressOf } from '../../model/progress.ts';
import { roster } from '../../model/roster.ts';
import { plainText } from '../../rules/dice/faces.ts';
import { capitalized, fold, refuseAmbiguous, sameName } from '../../rules/names.ts';
import { logEvent, nextPlace } from '../log/append.ts';
import { clearEnded } from './clearing.ts';

/** The full name of a trait as the edition or some sheet has it. Where traits are free text, any other is kept. */
function fullTrait(game: Game, typed: string): string {
  const { sheets, facts } = game.rules;
  const onSheets = (): string[] => [
    ...new Set(roster(game).flatMap(({ sheet }) => sheets.findTrait(sheet, typed))),
  ];
  const inEdition = sheets.findTrait(null, typed);
  const [trait, ...others] = inEdition.length > 0 ? inEdition : onSheets();
  if (trait) return others.length > 0 ? refuseAmbiguous(typed, [trait, ...others]) : trait;
  if (facts.challenge.secretApproaches && fold(typed)) return capitalized(typed);
  return refuse(
    `“${typed}” is not a trait. Write a new one in brackets, like “${facts.traitGroups[0]?.name} (${typed})”.`,
  );
}

/** "rowing tn 13" is an approach with its TN. "taunt -2" is one whose TN is 2 higher, which comes to the same. */
function readApproach(game: Game, { trait: typed, tn }: Approach): Approach {
  const [, plain = typed, modifier = '0'] = /^(.+?),? *\(?([+-] ?\d{1,2})\)?$/.exec(plainText(typed)) ?? [];
  const [, trait = plain, ownTn = tn] = /^(.+?),? +(?:tn:? *)?(\d{1,3})$/i.exec(plain) ?? [];
  return {
    trait: fullTrait(game, trait),
    tn: Math.max(1, (Number(ownTn) || tn) - Number(modifier.replace(' ', ''))),
  };
}

export function settleApproaches(game: Game, approaches: Approach[], before: Approach[]): Approach[] {
  const settled = approaches.map((approach) =>
    before.some(({ trait }) => trait === approach.trait) ? approach : readApproach(game, approach),
  );
  const twin = settled.find(
    ({ trait }, index) => settled.findIndex((other) => sameName(other.trait, trait)) < index,
  );
  return twin ? refuse(`${twin.trait} is listed already.`) : settled;
}

export function create(game: Game, { start: startNow, approaches, ...draft }: ChallengeDraft): number {
  const { campaign, rules } = game;
  const { sizes, defaultTn } = rules.facts.challenge;
  const { failureLimit, houseRules } = campaign.settings;
  const { name, ...size } = sizes[1] ?? {};
  const usual = { failureLimit, houseRules: rules.challengeRules?.(houseRules), ...size };
  const listed = approaches.map(({ trait, tn }) => ({ trait, tn: tn ?? defaultTn }));
  const { id } = campaign.challenges.insert(
    challengeSchema.parse({ ...usual, ...draft, approaches: settleApproaches(game, listed, []) }),
  );
  campaign.describe(`Prepare ${draft.title}`);
  return startNow ? start(game, id) : id;
}

export function freshCopy({ campaign }: Game, challenge: Challenge, title = challenge.title): Challenge {
  return campaign.challenges.insert({ ...challenge, title, status: 'prepared', ruling: null });
}

/** Saves an edit, unless a new limit would have decided the challenge among the rolls already made. */
export function change(game: Game, before: Challenge, after: Challenge): void {
  const [was, now] = [before, { ...after, secret: before.secret }].map((one) => progressOf(game, one).tally);
  if (was && now && (now.rolls < was.rolls || (now.ending && now.ending !== was.ending)))
    refuse(`The rolls in ${before.title} have reached that number already. “End…” wins or loses it now.`);
  game.campaign.challenges.put(after);
}

export function start(game: Game, id: number): number {
  const asked = challengeOf(game, id);
  const challenge = progressOf(game, asked).tally.ending ? freshCopy(game, asked) : asked;
  if (challenge.status === 'running') refuse(`${challenge.title} is running already.`);
  // Starting a secret challenge must not clear a public one off the TV.
  clearEnded(game, ({ secret }) => secret || !challenge.secret);
  game.campaign.challenges.put({ ...challenge, status: 'running' });
  const { title, secret, status } = challenge;
  logEvent(game, { what: 'challenge', title, secret, step: status === 'prepared' ? 'begins' : 'resumes' });
  return challenge.id;
}

function underWay(game: Game, id: number): Challenge {
  const challenge = challengeOf(game, id);
  if (challenge.status === 'prepared') refuse(`${challenge.title} has not been started.`);
  return progressOf(game, challenge).tally.ending ? refuse(`${challenge.title} is over.`) : challenge;
}

export function pause(game: Game, id: number): void {
  const challenge = underWay(game, id);
  if (challenge.status !== 'running') refuse(`${challenge.title} is paused already.`);
  game.campaign.challenges.put({ ...challenge, status: 'paused' });
  logEvent(game, { what: 'challenge', title: challenge.title, secret: challenge.secret, step: 'paused' });
}

export function end(game: Game, id: number, ending: Ending): void {
  const challenge = underWay(game, id);
  game.campaign.challenges.put({
    ...challenge,
    status: 'running',
    ruling: { ending, shown: nextPlace(game, 'lastShown') },
  });
  logEvent(game, { what: 'challenge', title: challenge.title, secret: challenge.secret, step: ending });
}
