import { challengeSchema } from '#shared/challenge';
import ageSample from '../../resources/samples/the-hoop-and-the-cliff.json' with { type: 'json' };
import savageSample from '../../resources/samples/the-kelts-secret.json' with { type: 'json' };
import { design, forecastFor } from '../../src-main/views/designer.ts';
import type { Game } from '../../src-main/model/game.ts';
import { EDITIONS } from '../../src-main/systems/registry.ts';
import { newGame } from './campaigns.ts';
import { median } from './statistics.ts';

const SAMPLES = { age: ageSample, savage: savageSample };
const REPEATS = 5;
const GRID = { characters: 8, approaches: 6 };

function time(work: () => unknown): number {
  const samples = Array.from({ length: REPEATS }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return median(samples);
}

function timeEdition(game: Game): { solves: number[]; grids: number[] } {
  const { campaign, rules } = game;
  const { ladder, traitGroups, challenge: facts } = rules.facts;
  const characters = campaign.characters.all();
  const traits = traitGroups.map(({ name }) => name);
  const approaches = ladder.map(({ tn }, index) => ({ tn, trait: traits[index % traits.length] }));

  const challenges = facts.sizes
    .flatMap(({ goal, failureLimit }) =>
      (failureLimit ? [failureLimit] : [1, 3, null]).map((limit) => ({ goal, failureLimit: limit })),
    )
    .flatMap((size) =>
      [false, true].map((house) => ({ ...size, houseRules: { raisesCount: house, snakeEyesDouble: house } })),
    )
    .map((rulesOfIt) => {
      const data = challengeSchema.parse({
        ...rulesOfIt,
        title: 'Benchmark',
        approaches: approaches.slice(-GRID.approaches),
        participants: characters.map(({ id }) => id),
      });
      return campaign.act(() => campaign.challenges.insert(data)).value;
    });

  const solves = challenges.flatMap((challenge) =>
    characters.flatMap((character) =>
      approaches.map(({ tn, trait = '' }) =>
        time(() => forecastFor(game, challenge, character, { tn, trait })),
      ),
    ),
  );
  const grids = challenges.map(({ id }) => {
    const cells = design(game, id).rows.flatMap((row) => row.cells).length;
    if (cells !== GRID.characters * GRID.approaches) throw new Error(`The grid has ${cells} cells.`);
    return time(() => design(game, id));
  });
  return { solves, grids };
}

/** The time of each challenge on each edition's ladders, and of the designer's grid for each size. */
export function timeOdds(folder: string): { solves: number[]; grids: number[] } {
  const editions = Object.values(EDITIONS).map(({ facts }) => {
    const { settings, characters } = SAMPLES[facts.system];
    const game = newGame(folder, {
      settings: { ...settings, edition: facts.id },
      characters: Array.from(
        { length: GRID.characters },
        (_, index) => characters[index % characters.length],
      ),
    });
    const times = timeEdition(game);
    game.campaign.close();
    return times;
  });
  return { solves: editions.flatMap(({ solves }) => solves), grids: editions.flatMap(({ grids }) => grids) };
}
