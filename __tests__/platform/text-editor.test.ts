import { systemFor } from '../../src/platform/system';
import { runEditor } from '../../src/platform/text-editor';
import { workplace } from '../support/command-line';

const { folder, write, read } = workplace();
const { isTTY } = process.stdin;
beforeEach(() => (process.stdin.isTTY = true));
afterEach(() => {
  process.stdin.isTTY = isTTY;
  jest.restoreAllMocks();
});

it('gives a Unix editor the file name as text', () => {
  const name = `a "b" $(exit 1); 'c' *.yaml`;
  write(name, 'old');
  const env = { PATH: process.env.PATH, EDITOR: 'printf new >' };
  expect(runEditor(systemFor('linux'), env, `${folder}/${name}`)).toBeUndefined();
  expect(read(name)).toBe('new');
});

describe('on Windows', () => {
  const PATH = 'C:\\Users\\Me & You\\%TEMP% ^!(1).yaml';

  function edit(env, ending: object = { status: 0 }) {
    const spawn = jest.spyOn(jest.requireActual('node:child_process'), 'spawnSync');
    spawn.mockReturnValue(ending);
    const failure = runEditor(systemFor('win32'), env, PATH);
    const [program, args, options] = spawn.mock.lastCall;
    return { failure, line: [program, ...args].join(' '), options };
  }

  it('runs Notepad through cmd.exe, with the file name outside the command', () => {
    expect(edit({})).toMatchObject({
      failure: undefined,
      line: 'cmd.exe /d /v:off /s /c "notepad "%LIFEBOARD_FILE%""',
      options: { windowsVerbatimArguments: true, env: { LIFEBOARD_FILE: PATH } },
    });
  });

  it("takes an editor with arguments, or a program's path with spaces", () => {
    expect(edit({ EDITOR: 'code --wait' }).line).toContain('/c "code --wait "%');
    write('My Editor.exe', '');
    const VISUAL = `${folder}/My Editor.exe`;
    expect(edit({ VISUAL, EDITOR: 'code' }).line).toContain(`/c ""${VISUAL}" "%`);
  });

  it("gives the editor the console's keyboard when a pattern was piped in", () => {
    process.stdin.isTTY = false;
    const fs = jest.requireActual('node:fs');
    const open = jest.spyOn(fs, 'openSync').mockReturnValueOnce(99);
    const close = jest.spyOn(fs, 'closeSync').mockReturnValueOnce(undefined);
    expect(edit({}).options.stdio[0]).toBe(99);
    expect(open).toHaveBeenCalledWith('\\\\.\\CONIN$', 'r+');
    expect(close).toHaveBeenCalledWith(99);
  });

  it('reports an editor that fails', () => {
    expect(edit({}, { status: 1 }).failure).toBe('notepad ended with status 1');
  });
});
