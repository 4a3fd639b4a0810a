import type { Character } from '#shared/character';
import { refuse } from '#shared/refusal';
import type { TestRequest } from '#shared/requests';
import type { Purpose } from '#shared/roll';
import type { Situation } from '../../rules/system.ts';
import { actorOf, characterOf, hasCondition } from '../../model/roster.ts';
import type { Game } from '../../model/game.ts';

/** What a roll's purpose settles about it. */
export interface PurposePlan {
  record: Purpose;
  trait?: string;
  tn?: number | null;
  tnPrivate?: boolean;
  opponent?: Character;
  situation?: Partial<Situation>;
}

export function planPurpose(game: Game, { purpose, form, sides }: TestRequest): PurposePlan | null {
  if (!purpose) return null;
  const { facts, sheets, fights } = game.rules;
  const who = sides[0]?.who;
  if (form !== 'single') refuse('Only a single roll can be an attack, a casting, Support or a group roll.');
  if (!who || !('id' in who)) refuse('That kind of roll needs a character with a sheet.');
  const { id, name, sheet } = characterOf(game, who.id);
  if ('target' in purpose && purpose.target === id) refuse(`${name} cannot be their own target.`);

  switch (purpose.kind) {
    case 'attack': {
      const weapon = sheets.weapons(sheet).find((own) => own.name === purpose.weapon);
      if (!weapon) refuse(`${name} has no weapon called ${purpose.weapon}.`);
      const rateOfFire = purpose.rateOfFire ?? weapon.rateOfFire;
      if (rateOfFire > weapon.rateOfFire)
        refuse(`${weapon.name} has a Rate of Fire of ${weapon.rateOfFire}.`);
      const opponent = characterOf(game, purpose.target);
      const { tn, fromSheet } = fights.attackTn(sheet, weapon.name, opponent.sheet);
      return {
        record: { kind: 'attack', weapon: weapon.name, target: actorOf(opponent) },
        trait: weapon.trait,
        tn,
        tnPrivate: fromSheet && opponent.kind === 'foe',
        opponent,
        situation: { weapon: weapon.name, rateOfFire },
      };
    }
    case 'cast': {
      const spell = sheets.spells(sheet).find((own) => own.name === purpose.spell);
      if (!spell) refuse(`${name} has nothing called ${purpose.spell} to cast.`);
      const power = sheets.power(sheet);
      if (spell.cost > power.left)
        refuse(`${spell.name} costs ${spell.cost} ${power.name}, and ${name} has ${power.left}.`);
      return {
        record: { kind: 'cast', spell: spell.name, cost: spell.cost },
        trait: spell.trait,
        tn: spell.tn,
      };
    }
    case 'recover': {
      const { condition, trait } = fights.recovery ?? refuse(`${facts.title} has no such roll.`);
      if (!hasCondition(characterOf(game, id), condition)) refuse(`${name} is not ${condition}.`);
      return { record: purpose, trait };
    }
    case 'support':
      if (!facts.hasSupport) refuse(`${facts.title} has no Support rolls.`);
      return { record: { kind: 'support', target: actorOf(characterOf(game, purpose.target)) } };
    case 'group':
      if (!facts.hasSupport) refuse(`${facts.title} has no group rolls.`);
      return { record: purpose, situation: { group: true } };
  }
}
