import { z } from 'zod';
import { editSchema, pictureData } from '../fields.ts';
import { command } from './call.ts';

export const settingsCalls = {
  'settings.edit': command(editSchema),
  'settings.setPicture': command(pictureData.nullable()),

  'sessions.start': command(z.void()),
  'history.undo': command(z.void()),
  'history.redo': command(z.void()),
};
