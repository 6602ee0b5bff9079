/**
 * Steps a strip of cells from the input at `rows` to `target`. ../compile.ts generates this function
 * for the rule. It is declared in a file of its own because AssemblyScript names the import module
 * after the file.
 */
export declare function runCircuit(rows: usize, target: usize): void;
