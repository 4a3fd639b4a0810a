const NAME_AND_DICE = /^\p{L}[^,]*?(?<! of| with) \(?(?:\d+d\d+|str ?\+ ?d\d+)(?: ?[+-] ?\d+)?(?:$|[,)])/iu;
const NO_WEAPON = /heal|restor|potion|poultice|scroll|purse|pouch|bag\b/i;

/** Whether an item's words are a weapon's, as "Runed Axe 2d6+2" are and "Potion (heals 2d6)" are not. */
export function statesDamage(words: string): boolean {
  return NAME_AND_DICE.test(words.trim()) && !NO_WEAPON.test(words);
}

/** Whether an item's name says that it is drunk or put on, and so used up. */
export function isDraught(name: string): boolean {
  return /poultice|potion|elixir|draught|salve|lyrium|^heal(?!ing factor)/i.test(name);
}
