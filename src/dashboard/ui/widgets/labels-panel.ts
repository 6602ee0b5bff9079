// The panel that goes with the Counts and Mistake commands. It says why a mistake goes wrong, and is
// the legend for the labels on the board.
// Labels are defined in render/cell-labels.ts, and mistakes in grading/mistakes/preview.ts.
import { uncountableReason } from '../../../analysis/neighbour-counts';
import { formatThousands } from '../../../core/numbers';
import { hasSpecies } from '../../../core/rule';
import { capitalised } from '../../../core/text';
import { SIGNS } from '../../../render/cell-labels';
import { drawFootnote, drawFrame, hintSpans } from '../../../render/text/borders';
import { BOLD, PLAIN, type Span, wrapText } from '../../../render/text/surface';
import type { Controller } from '../../controller/controller';
import { formatPoint } from '../../world/editing/areas';
import type { DockedPanel } from './dock';

/** This is the menu's width, so that the board need not change when the panel takes its place. */
const MIN_WIDTH = 22;
const BLANK: Span = ['', PLAIN];

const plain = (text: string): Span => [text, PLAIN];
const bold = (text: string): Span => [text, PLAIN | BOLD];

function mistakeParagraphs({ frame }: Controller): Span[] {
  if (!frame.mistake) return [];
  const { text, wrongCount } = frame.mistake;
  if (wrongCount === null) return [plain(`${capitalised(text)}.`), BLANK];
  const inView = frame.labels?.filter((label) => label?.sign === SIGNS.wrong).length ?? 0;
  const cells = `${formatThousands(wrongCount)} ${wrongCount === 1 ? 'cell goes' : 'cells go'}`;
  const headline = wrongCount
    ? `${SIGNS.wrong} ${cells} wrong next${inView < wrongCount ? `, ${inView} in view` : ''}`
    : 'No cell goes wrong in this step';
  return [bold(headline), plain(text), BLANK];
}

function countsParagraphs({ frame, labels, cursor }: Controller): Span[] {
  const { rule } = frame.world;
  const { showsCounts, counted, neighbours } = labels;
  if (!showsCounts) return [];
  if (counted === undefined) return [plain(`${capitalised(uncountableReason(rule) || '')}.`)];
  const isLifeLike = rule.states[counted].role === 'life';
  const isFar = (distance: bigint): boolean => distance > 1n || distance < -1n;
  const across = neighbours.filter(({ x, y }) => isFar(x - cursor.at.x) || isFar(y - cursor.at.y));
  const isShown = (sign: string): boolean => !!frame.labels?.some((label) => label?.sign === sign);
  const lines = [
    `${SIGNS.born} will be born`,
    `${SIGNS.dies} will die`,
    isShown(SIGNS.converts) && `${SIGNS.converts} changes kind`,
    isShown(SIGNS.uncertain) && `${SIGNS.uncertain} may change`,
    ...rule.states.map(({ wanders, plural }) => !!wanders && `Then ${plural} move.`),
    hasSpecies(rule) && 'B picks the kind.',
    '',
    `The cursor's ${neighbours.length} neighbours are lit.`,
    across.length > 0 && `Across the edge: ${across.map(formatPoint).join(' ')}`,
  ];
  return [
    bold(isLifeLike ? 'Live neighbours' : `Neighbours: ${rule.states[counted].plural}`),
    ...lines.filter((line) => line !== false).map(plain),
  ];
}

export function labelsPanel(controller: Controller): DockedPanel {
  return {
    minWidth: MIN_WIDTH,
    isOpen: () => controller.labels.isOn,
    draw(surface, display): void {
      const title = controller.labels.mistake ?? 'Counts';
      const content = drawFrame(surface, display, title, false).inset(1, 0);
      drawFootnote(surface, ...hintSpans([['Esc', 'close']], display));
      [...mistakeParagraphs(controller), ...countsParagraphs(controller)]
        .flatMap(([text, style]) => wrapText(text, content.width).map((row): Span => [row, style]))
        .forEach((span, y) => content.write(0, y, span));
    },
  };
}
