import { type Census, takeCensus } from '../analysis/census';
import { describeIdentity, identify } from '../analysis/identify';
import type { Controller } from '../controller/controller';
import { runTable } from '../controller/run-table';
import { counted, fitted, grouped } from '../core/numbers';
import type { Scene } from '../core/pattern';
import type { Work } from '../core/work';
import { writeAtomically } from '../platform/files';
import { command } from './command';
import { mayWrite } from './files';
import { file } from './parameters';
import { type Choice, type Listing, matching } from './shell';

/** Works in slices on a copy of the world. One study runs at a time. */
function study<Result>(
  controller: Controller,
  doing: string,
  work: Work<Result>,
  show: (result: Result) => void,
): void {
  const { tasks, clock } = controller;
  const started = clock.now();
  function* whole(): Work {
    show(yield* work);
  }
  tasks.cancel('study');
  const progress = (): string =>
    `${doing}, ${Math.floor((clock.now() - started) / 1000)} s; Esc stops`;
  tasks.start({ kind: 'study', work: whole(), progress });
}

/** A selection is studied alone, on the plane. */
function subject({ simulation, cursor, editor }: Controller): Scene {
  const scene = simulation.scene();
  if (!cursor.selection) return scene;
  return {
    ...scene,
    world: { ...scene.world, board: null },
    cells: editor.clip(cursor.selection.rect).cells,
  };
}

function censusListing(controller: Controller, { generation, objects }: Census): Listing {
  const digits = grouped(objects.reduce((most, { count }) => Math.max(most, count), 0)).length;
  const choices = objects.map(({ name, apgcode, count, places }): Choice => {
    let visits = 0;
    return {
      label: `${grouped(count).padStart(digits)} ${name ?? apgcode}`,
      detail: name ? apgcode : undefined,
      choose(): void {
        const index = visits++ % places.length;
        controller.cursor.selection = null;
        controller.cursor.moveTo(places[index]);
        controller.viewport.centre = places[index];
        controller.say(`${name ?? apgcode}: ${index + 1} of ${grouped(places.length)}`);
      },
    };
  });
  return {
    title: `Census at ${fitted(generation, 11)}`,
    kind: 'panel',
    hints: [
      ['Enter', 'next one'],
      ['Esc', 'close'],
    ],
    choices: (query) => matching(choices, query),
  };
}

export const studyCommands = [
  command({
    name: 'Identify',
    group: 'Study',
    keys: ['i'],
    help: 'Say what the selection or world is',
    run({ controller, shell }) {
      const title = controller.cursor.selection ? 'The selection' : 'This world';
      const work = identify(subject(controller), controller.simulation.memoryBytes);
      study(controller, 'Identifying', work, (identity) =>
        shell.report(title, describeIdentity(identity)),
      );
    },
  }),
  command({
    name: 'Census',
    group: 'Study',
    keys: ['c'],
    help: 'List the objects, and visit each',
    run({ controller, shell }) {
      // The places that it lists hold only for this generation.
      controller.pause();
      study(controller, 'Counting', takeCensus(controller.simulation.scene()), (census) => {
        if (census.objects.length > 0) shell.offer(censusListing(controller, census));
        if (census.unsettled > 0) {
          controller.say(
            `${counted(census.unsettled, 'cell is', 'cells are')} in no periodic object`,
          );
        } else if (census.objects.length === 0) controller.say('There is nothing to count');
      });
    },
  }),
  command({
    name: 'Explain',
    group: 'Study',
    keys: ['e'],
    help: "Say why the cursor's cell lives or dies",
    run: ({ controller }) => void (controller.isExplaining = !controller.isExplaining),
  }),
  command({
    name: 'CSV',
    group: 'Study',
    keys: [],
    help: "Write the run's counts so far",
    parameters: [file(() => 'population.csv', 'A row for each generation so far')],
    run(context, path) {
      const { controller } = context;
      mayWrite(context, path, () => {
        const { every, chunks } = runTable(controller.simulation, controller.clock);
        const spacing = every > 1n ? `, a row every ${counted(every, 'generation')}` : '';
        function* work(): Work {
          yield* writeAtomically(path, chunks);
          controller.say(`Saved ${path}${spacing}`);
        }
        controller.tasks.start({
          kind: 'export',
          work: work(),
          progress: () => `Writing ${path}; Esc stops`,
        });
      });
    },
  }),
];
