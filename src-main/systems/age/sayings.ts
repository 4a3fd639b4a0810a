import type { Sayings } from '../../rules/sayings.ts';

export const AGE_SAYINGS: Sayings = {
  persuasion: 'persuade, convince, diplomacy',
  deception: 'lie, bluff, deceive',
  bargaining: 'haggle, barter',
  intimidation: 'intimidate, threaten',
  stealth: 'sneak, hides, try to hide',
  seeing: 'spot, look, notice',
  hearing: 'listen',
  riding: 'ride',
  legerdemain: 'steal, pickpocket',
  'legerdemain vs *': 'pick * pocket, pickpocket *, steal from *',
  'lock picking': 'pick lock, pick the lock',
  empathy: 'insight',
  act: 'interrupt',
  resist: 'save, resistance',
  stunt: 'spend sp, spend stunt points',
};
