interface BoonFacts {
  one: string;
  suffix: string;
  /** One chevron for each, or one star for all. */
  mark: 'chevrons' | 'star';
  /** Whether it comes of matching dice, which are then ringed. */
  fromDoubles: boolean;
}

/** What a roll can earn besides success. It stands apart from the schemas so that a page can have it without zod. */
export const BOONS = {
  raises: { one: 'raise', suffix: '', mark: 'chevrons', fromDoubles: false },
  stunts: { one: 'stunt point', suffix: '', mark: 'star', fromDoubles: true },
  'stunts-if-success': { one: 'stunt point', suffix: ' if it succeeds', mark: 'star', fromDoubles: true },
} satisfies Record<string, BoonFacts>;

export type BoonKind = keyof typeof BOONS;

/** The heading in the GM's log. Spreadsheets rely on it. */
export const BOONS_HEADING = 'Raises or stunt points';
