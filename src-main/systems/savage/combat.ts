import { refuse } from '#shared/refusal';
import type { SavageSheet } from '#shared/systems/savage/sheet';
import { counted } from '#shared/words';
import { ATTACK } from '../../rules/attacks.ts';
import { hasCondition } from '../../rules/changes.ts';
import { RAISE, TRAIT_TN } from '../../rules/dice/raises.ts';
import type { Action } from '../../rules/mechanics.ts';
import type { DamageRules } from '../../rules/system.ts';
import { SHAKEN } from './catalogue.ts';
import { damageNotation, isOut, parryOf, toughnessOf, weaponsOf } from './sheet.ts';

export const ATTACK_ACTION: Action<SavageSheet> = {
  ...ATTACK,
  facts: { ...ATTACK.facts, options: [{ id: 'rof', name: 'Rate of Fire', usual: 'Full' }] },
  help: ['attack kelt · marlow drum kelt rof 2', 'An attack by whoever’s turn it is; with fewer shots'],
  items: (sheet) => weaponsOf(sheet).map(({ name, skill }) => ({ name, trait: skill })),
  plan({ actor, item, target, options }) {
    const weapon = weaponsOf(actor.sheet).find(({ name }) => name === item);
    if (!weapon) refuse(`${actor.name} has no weapon called ${item}.`);
    const { rof = weapon.rateOfFire } = options;
    if (rof < 1 || rof > weapon.rateOfFire)
      refuse(`${weapon.name} has a Rate of Fire of ${weapon.rateOfFire}.`);
    const parried = weapon.ranged ? null : target;
    return {
      trait: weapon.skill,
      tn: parried ? parryOf(parried.sheet).value : TRAIT_TN,
      tnPrivate: parried?.kind === 'foe',
      figures: { rof },
    };
  },
};

export const DAMAGE: DamageRules<SavageSheet> = {
  bonusFor: ({ boon }) => (boon ? 'd6' : ''),

  dice(attacker, name, more) {
    const weapon = weaponsOf(attacker).find((own) => own.name === name);
    if (!weapon?.damage) refuse(`${name} has no damage dice on the sheet.`);
    return { notation: damageNotation(attacker, [weapon.damage, ...more].join('+')), ap: weapon.ap };
  },

  harm(target, total, { ap }) {
    const { sheet } = target;
    const pierced = Math.min(ap, sheet.armor);
    const guard = toughnessOf(sheet).value - pierced;
    const blow = { total, guard, pierced, before: sheet.wounds };
    if (total < guard) return { ...blow, injury: 0, added: [], out: isOut(sheet) };

    const wasShaken = hasCondition(target, SHAKEN);
    const injury = Math.max(Math.floor((total - guard) / RAISE), wasShaken ? 1 : 0);
    const out = isOut({ ...sheet, wounds: sheet.wounds + injury });
    return { ...blow, injury, added: wasShaken ? [] : [SHAKEN], out };
  },

  words({ total, guard, pierced, injury, out }) {
    const working = `${total} against Toughness ${guard}${pierced > 0 ? ` after AP ${pierced}` : ''}`;
    if (total < guard) return { working, result: 'No harm' };
    if (injury === 0) return { working, result: SHAKEN };
    return { working, result: `${counted(injury, 'wound')}, ${out ? 'out of the fight' : SHAKEN}` };
  },
};
