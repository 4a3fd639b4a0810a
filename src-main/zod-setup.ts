import { z } from 'zod';

// Compiling each schema at its first use costs the start more than it ever saves.
z.config({ jitless: true });
