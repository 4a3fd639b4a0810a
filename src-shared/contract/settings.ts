import { z } from 'zod';
import { editSchema, pictureData, text, whole } from '../fields.ts';
import { LIMITS } from '../limits.ts';
import { answers, command } from './call.ts';

const steps = whole('The number of steps', 1, 20).default(1);

export const settingsCalls = {
  'settings.edit': command(editSchema),
  /** Null for none. */
  'settings.setAmbient': command(z.string().nullable()),
  /** Has the system read what was typed or pasted at this place in its lists. */
  'settings.write': command(
    z.object({ path: editSchema.shape.path, text: text('A list', LIMITS.notesLength) }),
  ),
  'settings.setPicture': command(pictureData.nullable()),

  'sessions.start': command(z.void()),
  'sessions.end': command(z.void()),
  /** So many steps. */
  'history.undo': command(steps),
  'history.redo': command(steps),
};

export const settingsQueries = {
  /** The effects in the system's lists, in words, by a key that the system gives each row. */
  'settings.effectWords': answers<Record<string, string>>()(z.void()),
};
