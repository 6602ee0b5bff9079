/**
 * The last line of each kind of file that would still parse if it were truncated: a macrocell file,
 * an RLE with a rule table after its cells, or a resume file. Other programs read it as a comment.
 */
export const END_MARK = '#CLifeboard End';

export const isEndMark = (line: string): boolean => /^\s*#CLifeboard End\b/.test(line);
