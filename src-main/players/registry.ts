import type { SheetBody } from '#shared/paper';
import type { Sheet } from '#shared/systems/registry';
import type { Rules } from '../rules/system.ts';
import { agePaper } from '../systems/age/paper.ts';
import { savagePaper } from '../systems/savage/paper.ts';

export function sheetBody(rules: Rules, sheet: Sheet): SheetBody {
  return sheet.system === 'age' ? agePaper(rules, sheet) : savagePaper(rules, sheet);
}
