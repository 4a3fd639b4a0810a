import pluralize from 'pluralize';
import { characterSchema, type Character } from '#shared/character';
import type { GroupRequest } from '#shared/contract/fights';
import { listed } from '#shared/words';
import { capitalized, sameName } from '../../rules/names.ts';
import { characterOf, freeNumber, roster } from '../../model/roster.ts';
import type { Game } from '../../model/game.ts';
import { logEvent } from '../log/append.ts';
import { seatEveryone } from './order.ts';

/** Adds "6 bandits" as six characters, each with injuries of its own, who share one turn. */
export function addGroup(game: Game, { count, name: typed, template, hidden }: GroupRequest): void {
  const { campaign, rules } = game;
  const singular = capitalized(pluralize.singular(typed));
  const known = roster(game).find(({ name }) => sameName(name, singular) || sameName(name, typed));
  const model = template ? characterOf(game, template) : known;
  const base = model ?? characterSchema.parse({ name: singular, sheet: rules.sheets.stockFoe() });
  const sheet = rules.sheets.injure(base.sheet, -rules.sheets.injury(base.sheet));
  const name = count === 1 ? base.name : pluralize(base.name);

  let key: number | undefined;
  for (let made = 0; made < count; made++) {
    const number = freeNumber(game, base.name, 1);
    const member = campaign.characters.insert(
      characterSchema.parse({
        ...base,
        name: `${base.name} ${number}`,
        alias: base.alias && `${base.alias} ${number}`,
        kind: 'foe',
        hidden: hidden || base.hidden,
        notes: '',
        inScene: true,
        conditions: [],
        sheet,
      }),
    );
    key ??= member.id;
    campaign.characters.put({ ...member, group: { key, name } });
  }
  logEvent(
    game,
    `${count} ${name} ${count === 1 ? 'enters' : 'enter'} the scene${hidden || base.hidden ? ', hidden' : ''}${model ? '' : ', with stock sheets'}`,
  );
  seatEveryone(game);
}

/** The members of a group are gone with the scene, unless the GM has given one a name or notes of their own. */
export function leaveScene({ campaign }: Game, character: Character): void {
  if (character.group && /\d$/.test(character.name) && !character.notes)
    campaign.characters.remove(character.id);
  else campaign.characters.put({ ...character, inScene: false, group: null });
}

export function dismiss(game: Game, ids: number[]): void {
  const leaving = ids.map((id) => characterOf(game, id));
  for (const character of leaving) leaveScene(game, character);
  const names = leaving.length > 3 ? [`${leaving.length} characters`] : leaving.map(({ name }) => name);
  logEvent(game, `${listed(names, 'and')} ${leaving.length === 1 ? 'leaves' : 'leave'} the scene`);
  seatEveryone(game);
}
