import type { SheetBody } from '#shared/paper';
import type { Sheet } from '#shared/registry';
import type { Rules } from '../../rules/system.ts';
import { agePaper } from './age/paper.ts';
import { savagePaper } from './savage/paper.ts';

export function sheetBody(rules: Rules, sheet: Sheet): SheetBody {
  return sheet.system === 'age' ? agePaper(rules, sheet) : savagePaper(rules, sheet);
}
