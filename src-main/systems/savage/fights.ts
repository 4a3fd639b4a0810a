import { isJoker } from '#shared/fight';
import { refuse } from '#shared/refusal';
import type { SavageSheet } from '#shared/systems/savage/sheet';
import { counted } from '#shared/words';
import { RAISE, TRAIT_TN } from '../../rules/dice/raises.ts';
import type { FightRules } from '../../rules/system.ts';
import { cardRank, collect, deal, freshDeck, habitsOf, takeTyped } from './cards.ts';
import type { SavageEdition } from './editions.ts';
import { damageNotation, isOut, parryOf, toughnessOf, weaponsOf } from './sheet.ts';
import { JOKER_BONUS } from './tests.ts';

export const SHAKEN = 'Shaken';

export function fightRules(edition: SavageEdition): FightRules<SavageSheet> {
  return {
    newDeck: freshDeck,
    collect: (deck, draws) =>
      collect(
        deck,
        draws.flatMap(({ card }) => card ?? []),
      ),

    draw(sheet, before, typed, random) {
      const real = typed.trim() !== '';
      const { card, deck } = real ? takeTyped(before, typed) : deal(before, habitsOf(sheet), random);
      return { deck, draw: { rank: [cardRank(card)], dice: [], total: null, card, real } };
    },

    bennyGift: ({ card }) => (isJoker(card) ? edition.jokerBennies : 0),

    attackTn(attacker, name, target) {
      const ranged = attacker.weapons.find((weapon) => weapon.name === name)?.ranged;
      return ranged ? { tn: TRAIT_TN, fromSheet: false } : { tn: parryOf(target).value, fromSheet: true };
    },

    damage(attacker, name, { raise, joker, extra }) {
      const weapon = weaponsOf(attacker).find((own) => own.name === name);
      if (!weapon?.damage) refuse(`${name} has no damage dice on the sheet.`);
      const parts = [weapon.damage, raise && 'd6', extra, joker && JOKER_BONUS].filter(Boolean);
      return { notation: damageNotation(attacker, parts.join('+')), ap: weapon.ap };
    },

    harm(target, conditions, total, { ap }) {
      const pierced = Math.min(ap, target.armor);
      const toughness = toughnessOf(target).value - pierced;
      const working = `${total} against Toughness ${toughness}${pierced > 0 ? ` after AP ${pierced}` : ''}`;
      if (total < toughness) return { injury: 0, added: [], working, result: 'No harm' };

      const wasShaken = conditions.includes(SHAKEN);
      const injury = Math.max(Math.floor((total - toughness) / RAISE), wasShaken ? 1 : 0);
      const out = isOut({ ...target, wounds: target.wounds + injury });
      const result =
        injury === 0 ? SHAKEN : `${counted(injury, 'wound')}, ${out ? 'out of the fight' : SHAKEN}`;
      return { injury, added: wasShaken ? [] : [SHAKEN], working, result };
    },

    recovery: { condition: SHAKEN, trait: 'Spirit', soakTrait: 'Vigor' },
  };
}
