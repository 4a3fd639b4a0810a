import { settingsSchema } from '#shared/campaign';
import type { Handlers } from '#shared/contract/call';
import type { settingsCalls } from '#shared/contract/settings';
import { refuse } from '#shared/refusal';
import type { Scene } from '#shared/scene';
import type { Game } from '../../model/game.ts';
import { entryOf } from '../../model/log.ts';
import { roster } from '../../model/roster.ts';
import { sceneInPlay } from '../../model/scenes.ts';
import { shownUpTo } from '../../model/stage.ts';
import { sceneOnShow } from '../../players/exhibit.ts';
import { edited } from '../../rules/edit.ts';
import { capitalized } from '../../rules/names.ts';
import { clearEnded } from '../challenges/clearing.ts';
import { refreshAbsent } from '../fights/groups.ts';
import { passFightEnd } from '../fights/time.ts';
import { logEvent } from '../log/append.ts';
import { openScene } from '../scenes/play.ts';
import { putAway, spotlight } from '../stage/exhibits.ts';

export const settingsHandlers: Handlers<Game, typeof settingsCalls> = {
  'settings.edit': ({ campaign, rules }, edit) => {
    campaign.describe('Change a setting');
    campaign.settings = settingsSchema.parse(
      edited(campaign.settings, edit, ['edition', 'picture', 'ambient']),
    );
    if (campaign.settings.houseRules.system !== rules.facts.system)
      refuse('A campaign cannot change its rule system.');
    if (edit.path[0] === 'houseRules') rules.lists?.check(campaign.settings.houseRules);
  },
  'settings.write': ({ campaign, rules }, { path, text }) => {
    const lists = rules.lists ?? refuse(`${rules.facts.title} has no lists.`);
    const { houseRules, label } = lists.write(campaign.settings.houseRules, path, text, rules);
    lists.check(houseRules);
    campaign.describe(label);
    campaign.settings = { ...campaign.settings, houseRules };
  },
  'settings.setAmbient': ({ campaign, rules }, id) => {
    const option = rules.options.find((one) => one.id === id && one.ambient);
    if (id !== null && !option) refuse('That cannot hold for a whole scene.');
    const { ambient: _before, ...others } = campaign.settings;
    campaign.describe(option ? `${capitalized(option.name)} until the next scene` : 'Good light');
    campaign.settings = option ? { ...others, ambient: option.id } : others;
  },
  'settings.setPicture': ({ campaign }, picture) => {
    campaign.describe('Change the TV’s picture');
    campaign.settings = { ...campaign.settings, picture: campaign.pictures.keep(picture) };
  },

  'sessions.start': startSession,
  'sessions.end': endSession,
  'history.undo': ({ campaign }, steps) => campaign.travel('undo', steps),
  'history.redo': ({ campaign }, steps) => campaign.travel('redo', steps),
};

const EVENING_MS = 6 * 60 * 60 * 1000;

function isOfTonight(game: Game, { opening }: Scene): boolean {
  return opening !== null && game.now() - entryOf(game, opening).at < EVENING_MS;
}

function startSession(game: Game): void {
  const { campaign, rules } = game;
  const number = (campaign.session?.number ?? 0) + 1;
  if (!campaign.fight) passFightEnd(game);
  refreshAbsent(game);
  putAway(game);
  const scene = sceneOnShow(game) && sceneInPlay(game);
  // One that has gone up since the last session ended, or before the first, was played for this evening.
  const staysUp = scene && (!campaign.session || campaign.session.endedAt) && isOfTonight(game, scene);
  if (scene && !staysUp) campaign.report.remark = `${scene.name} has left the TV. “Resume” puts it back.`;
  campaign.sessions.insert({
    number,
    startedAt: game.now(),
    afterShown: shownUpTo(game),
    afterWithheld: campaign.stage.lastWithheld,
    afterOperation: campaign.operations.lastId,
  });
  // No replay reaches back past here, so these need not be operations.
  campaign.pools = {};
  for (const character of roster(game)) {
    const sheet = rules.sheets.atSessionStart?.(character.sheet, character.kind);
    if (sheet) campaign.characters.put({ ...character, sheet });
  }
  clearEnded(game, () => true);
  logEvent(game, { what: 'session', number });
  if (staysUp) openScene(game, scene);
  campaign.describe(`Start session ${number}`);
}

/** Play can go on afterwards, and rewards be given: all of it belongs to this session until the next one starts. */
function endSession(game: Game): void {
  const { campaign } = game;
  const { session } = campaign;
  const scene = sceneInPlay(game);
  if (session) campaign.sessions.put({ ...session, endedAt: game.now() });
  if (scene) campaign.scenes.put({ ...scene, opening: null });
  putAway(game);
  spotlight(game, null);
  logEvent(game, { what: 'sessionEnds' });
  campaign.describe(session ? `End session ${session.number}` : 'End the session');
}
