/**
 * The function that ../compile.ts generates for the rule. It is declared in a file of its own
 * because AssemblyScript names the import module after the file.
 */
export declare function runCircuit(rows: usize, target: usize): void;
