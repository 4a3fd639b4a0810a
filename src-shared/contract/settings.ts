import { z } from 'zod';
import { editSchema, pictureData } from '../fields.ts';
import { answers, command } from './call.ts';

export const settingsCalls = {
  'settings.edit': command(editSchema),
  'settings.setPicture': command(pictureData.nullable()),
  'pictures.get': answers<string | null>()(z.string()),
  'sessions.start': command(z.void()),
  'history.undo': command(z.void()),
  'history.redo': command(z.void()),
};
