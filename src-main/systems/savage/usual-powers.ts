// Powers by name, with their figures as they would be typed on a sheet.

function lasting(rounds: number): Record<string, string> {
  return {
    Smite: `${rounds} rounds, +2 attack damage, doubled by a raise`,
    Deflection: `${rounds} rounds, -2 against them to attack, doubled by a raise`,
    'Boost Trait': `${rounds} rounds, +1 die, doubled by a raise`,
    'Boost/Lower Trait': `${rounds} rounds, +1 die, doubled by a raise`,
    'Lower Trait': `${rounds} rounds, -1 die, doubled by a raise`,
    Barrier: `${rounds} rounds`,
    'Detect/Conceal Arcana': `${rounds} rounds`,
    Fly: `${rounds} rounds`,
    Puppet: `${rounds} rounds`,
  };
}

export const DELUXE_POWERS = {
  ...lasting(3),
  Bolt: '2d6',
  Blast: '2d6',
  Burst: '2d10',
  Armor: '3 rounds, armor +2, doubled by a raise',
};

export const ADVENTURE_POWERS = {
  ...lasting(5),
  Bolt: '2d6',
  Blast: '2d6',
  Burst: '2d6',
  Protection: '5 rounds, armor +2, doubled by a raise',
  Entangle: 'Entangled, doubled by a raise',
  Havoc: 'Distracted',
  Slumber: 'Asleep',
  Stun: 'Stunned',
  Invisibility: '5 rounds, -4 against them to attack',
};

/** How the targets of a power resist it. */
export interface Resistance {
  opposedBy?: string;
  /** The trait of a roll of their own, which a raise makes harder, and its action if that is a special one. */
  rolls?: string;
  as?: string;
  /** Whether its effects are only for those who fail that roll. */
  onFailure?: boolean;
}

export const ADVENTURE_RESISTANCES: Record<string, Resistance> = {
  Banish: { opposedBy: 'Spirit' },
  'Drain Power Points': { opposedBy: 'Spirit' },
  'Mind Reading': { opposedBy: 'Smarts' },
  'Mind Wipe': { opposedBy: 'Smarts' },
  Puppet: { opposedBy: 'Spirit' },
  Fear: { rolls: 'Spirit', as: 'fear' },
  Havoc: { rolls: 'Strength' },
  Slumber: { rolls: 'Spirit', onFailure: true },
  Stun: { rolls: 'Vigor', onFailure: true },
};

export const DELUXE_RESISTANCES: Record<string, Resistance> = {
  Banish: { opposedBy: 'Spirit' },
  'Mind Reading': { opposedBy: 'Smarts' },
  Puppet: { opposedBy: 'Spirit' },
};
