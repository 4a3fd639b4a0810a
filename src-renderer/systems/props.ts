import type { Component } from 'svelte';
import type { Settings } from '#shared/campaign';
import type { Challenge } from '#shared/challenge';
import type { Derived } from '#shared/character';
import type { SheetAddition } from '#shared/contract/import';
import type { EditionFacts } from '#shared/edition';
import type { Edit } from '#shared/fields';
import type { CharacterView } from '#shared/views';

/** Saves one value, and answers whether it was accepted. */
export type EditAt = (path: Edit['path'], value: unknown) => Promise<boolean>;

/** What a click on a sheet wants rolled. */
export interface SheetRoll {
  trait?: string;
  purpose?: { kind: 'attack'; weapon: string } | { kind: 'cast'; spell: string } | { kind: 'recover' };
}

export interface BylineProps<S> {
  sheet: S;
  edit: EditAt;
}

export interface SheetProps<S> extends BylineProps<S> {
  facts: EditionFacts;
  derived: Derived[];
  traits: CharacterView['traits'];
  onroll: (roll: SheetRoll) => void;
  /** Adds to a list what was typed there, such as "Longbow 1d6+3". */
  add: (list: SheetAddition['list'], text: string, under?: string) => Promise<boolean>;
}

export interface ChallengeRulesProps {
  challenge: Challenge;
  edit: EditAt;
}

export interface HouseRulesProps {
  settings: Settings;
  facts: EditionFacts;
  edit: EditAt;
}

/** The parts of the GM window that each rule system brings. */
export interface SystemViews<S> {
  Byline: Component<BylineProps<S>>;
  Sheet: Component<SheetProps<S>>;
  ChallengeRules: Component<ChallengeRulesProps>;
  HouseRules: Component<HouseRulesProps>;
  /** Lines for the `?` sheet, each with its meaning. */
  examples: string[][];
}
