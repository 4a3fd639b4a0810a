import { refuse } from '#shared/refusal';
import type { Rules } from '../../rules/system.ts';
import type { SystemImporter } from '../../reading/importer.ts';
import { IMPORTERS } from '../../systems/importers.ts';

export function refuseOtherSystem(found: SystemImporter, { facts }: Rules): void {
  if (found !== IMPORTERS[facts.system]) {
    refuse(`This is for ${found.title}, and the campaign plays ${facts.title}.`);
  }
}
