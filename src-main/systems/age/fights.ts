import type { AgeSheet } from '#shared/systems/age/sheet';
import { refuse } from '#shared/refusal';
import { plusOrNothing } from '#shared/words';
import { NOT_TYPED, readFaces } from '../../rules/dice/faces.ts';
import { throwDice } from '../../rules/dice/throw.ts';
import { AT_EASE, type FightRules } from '../../rules/system.ts';
import type { AgeEdition } from './editions.ts';
import { dragonOf, judge, THREE_D6 } from './judge.ts';
import { abilityOf, defenseOf, weaponsOf } from './sheet.ts';
import { calledAttempt, checkOf, standingOf } from './tests.ts';

const INITIATIVE = 'Dexterity (Initiative)';
const ARMOR_SHARE = { full: 1, half: 0.5, none: 0 };

export function fightRules(edition: AgeEdition): FightRules<AgeSheet> {
  return {
    newDeck: () => ({ pile: [], discards: [] }),
    collect: () => null,

    draw(sheet, deck, typed, random) {
      const check = checkOf(edition, sheet, INITIATIVE, AT_EASE);
      check.modifiers.push(...standingOf(sheet, INITIATIVE));
      const [{ dice, called } = NOT_TYPED] = readFaces(typed, [3], true);
      const attempt = called
        ? calledAttempt(edition, check, called.total, called.dragon)
        : throwDice(THREE_D6, dice, random, `${edition.dragonDie} first`);
      const outcome = judge(check, attempt, null);
      const rank = [outcome.total, dragonOf(outcome) ?? 0, check.pool.ability];
      return {
        deck,
        draw: { rank, dice: outcome.dice, total: outcome.total, card: null, real: attempt.real },
      };
    },

    bennyGift: () => 0,
    attackTn: (_attacker, _weapon, target) => ({ tn: defenseOf(target).value, fromSheet: true }),

    damage(attacker, name, { extra }) {
      const weapon = weaponsOf(edition, attacker).find((own) => own.name === name);
      if (!weapon?.damage) refuse(`${name} has no damage dice on the sheet.`);
      const ability = plusOrNothing(abilityOf(attacker, weapon.damageAbility));
      return { notation: [weapon.damage, extra].filter(Boolean).join('+') + ability, ap: 0 };
    },

    harm(target, _conditions, total, { armor }) {
      const stopped = Math.floor(target.armor * ARMOR_SHARE[armor]);
      const through = Math.max(0, total - stopped);
      const injury = Math.min(through, target.health);
      return {
        injury,
        added: [],
        working: `${total} − ${stopped} armor = ${through}`,
        result: injury === 0 ? 'No harm' : `Health ${target.health} → ${target.health - injury}`,
      };
    },

    recovery: null,
  };
}
