/**
 * The last line of a file that could otherwise be cut short and still open: a macrocell file, an
 * RLE with a rule table after its cells, or a resume file. Other programs take it for a comment.
 */
export const END_MARK = '#CLifeboard End';

export const isEndMark = (line: string): boolean => /^\s*#CLifeboard End\b/.test(line);
