import type { SystemId } from '#shared/registry';
import { ageImporter } from './age/index.ts';
import type { SystemImporter } from './importer.ts';
import { savageImporter } from './savage/index.ts';

export const IMPORTERS: Record<SystemId, SystemImporter> = { age: ageImporter, savage: savageImporter };
