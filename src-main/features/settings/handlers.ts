import { settingsSchema } from '#shared/campaign';
import type { Handlers } from '#shared/contract/call';
import type { settingsCalls } from '#shared/contract/settings';
import { shownUpTo } from '../../model/stage.ts';
import { clearEnded } from '../challenges/clearing.ts';
import { roster } from '../../model/roster.ts';
import { edited } from '../../rules/edit.ts';
import type { Game } from '../../model/game.ts';
import { logEvent } from '../log/append.ts';

export const settingsHandlers: Handlers<Game, typeof settingsCalls> = {
  'settings.edit': ({ campaign }, edit) => {
    campaign.describe('Change a setting');
    campaign.settings = settingsSchema.parse(edited(campaign.settings, edit, ['edition', 'picture']));
  },
  'settings.setPicture': ({ campaign }, picture) => {
    campaign.describe('Change the TV’s picture');
    campaign.settings = { ...campaign.settings, picture: campaign.pictures.keep(picture) };
  },
  'pictures.get': ({ campaign }, id) => campaign.pictures.get(id),
  'sessions.start': startSession,
  'history.undo': ({ campaign }) => campaign.travel('undo'),
  'history.redo': ({ campaign }) => campaign.travel('redo'),
};

function startSession(game: Game): void {
  const { campaign, rules } = game;
  const number = (campaign.session?.number ?? 0) + 1;
  campaign.sessions.insert({ number, startedAt: game.now(), afterShown: shownUpTo(game) });
  campaign.settings = { ...campaign.settings, gmBennies: null };
  for (const character of roster(game)) {
    campaign.characters.put({ ...character, sheet: rules.sheets.refreshed(character.sheet, character.kind) });
  }
  clearEnded(game, () => true);
  logEvent(game, `Session ${number} begins`);
  campaign.describe(`Start session ${number}`);
}
