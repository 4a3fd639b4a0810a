import type { SystemId } from '#shared/systems/registry';
import { ageImporter } from './age/import/index.ts';
import type { SystemImporter } from '../reading/importer.ts';
import { savageImporter } from './savage/import/index.ts';

export const IMPORTERS: Record<SystemId, SystemImporter> = { age: ageImporter, savage: savageImporter };
