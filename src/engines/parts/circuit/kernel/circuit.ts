/** The function that compile.ts has made for the rule. */
export declare function runCircuit(rows: usize, target: usize): void;
