import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { statFile } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { beforeAll, describe, expect, test } from 'vitest';
import { appPath } from '../../electron/paths.ts';
import { scratchFolder } from '../../electron/testing/test-club.ts';
import { type Package, pack } from './pack.ts';
import { display } from './stand-in/computer.ts';
import { quit } from './stand-in/electron.ts';
import { preventable } from './stand-in/strict.ts';
import { launch, pageOf, start, until } from './testing/launch.ts';
import { leagueWithReport } from './testing/league.ts';

const PROJECTOR = display(2, { x: 1920, y: 0, width: 1280, height: 720 });

let packed: Package;
const open = (options) => launch(packed.unpacked, options);
const logOf = (folder) => readFileSync(join(folder, 'logs/tipp-club.log'), 'utf8');

beforeAll(() => {
  const folder = mkdtempSync(join(tmpdir(), 'tipp-club-package-'));
  packed = pack(folder);
  return () => rmSync(folder, { recursive: true });
});

describe('the package', () => {
  test('holds the build and SQLite, and no other package or source', () => {
    const list = (...path) => readdirSync(join(packed.unpacked, ...path)).sort();
    expect(list()).toEqual(['LICENSE', 'assets', 'node_modules', 'out', 'package.json']);
    expect(list('node_modules')).toEqual(['better-sqlite3']);
    expect(list('node_modules/better-sqlite3')).not.toContain('deps');
    expect(statFile(packed.asar, join('node_modules/better-sqlite3/prebuilds/linux-x64.node')).unpacked).toBe(true);
  });

  test('has only chunks that load', () => {
    const chunks = join(packed.unpacked, 'out/main/chunks');
    for (const name of readdirSync(chunks))
      expect(readFileSync(join(chunks, name), 'utf8'), name).not.toMatch(/from "\.\.\/(?:cli|index)\.js"/);
    const imports = readdirSync(chunks).map((name) => `await import('./${name}');`);
    const { status, stderr } = spawnSync(process.execPath, ['--input-type=module'], {
      cwd: chunks,
      input: imports.join(''),
      timeout: 120_000,
    });
    expect(status, String(stderr)).toBe(0);
  });

  test('comes for Linux as a deb alone, which keeps the sandbox and hides no command', () => {
    const settings = readFileSync(appPath('electron-builder.yml'), 'utf8');
    expect(settings.slice(settings.indexOf('\nlinux:')).match(/target: (.*)/)[1]).toBe('deb');
    expect(settings).not.toContain('no-sandbox');
    const commands = Object.keys(JSON.parse(readFileSync(appPath('package.json'), 'utf8')).bin);
    const files = readdirSync(dirname(packed.executable));
    expect(files).toContain(basename(packed.executable));
    expect(files.filter((name) => commands.includes(name))).toEqual([]);
  });

  test('has its fuses set', async () => {
    const wire = await getCurrentFuseWire(packed.executable);
    const isOn = (name) => String.fromCharCode(wire[FuseV1Options[name]]) === '1';
    const off = ['RunAsNode', 'EnableNodeOptionsEnvironmentVariable', 'EnableNodeCliInspectArguments'];
    expect([...off, 'GrantFileProtocolExtraPrivileges'].filter(isOn)).toEqual([]);
    expect(['OnlyLoadAppFromAsar', 'EnableEmbeddedAsarIntegrityValidation'].every(isOn)).toBe(true);
  });
});

describe('the packaged app', () => {
  test('stores a match through IPC, and has it in the table after a restart', async () => {
    const first = await open();
    const { id, report, winner } = await leagueWithReport(first.call);
    const { matchId } = await first.call('matches.report', report);
    expect(first.events.at(-1)).toEqual({ type: 'changed', call: 'matches.report' });
    first.window.close();
    await until(() => expect(first.computer.exitStatus).toBe(0));

    const { call } = await open({ folder: first.folder });
    const [table] = await call('competitions.tables', { id });
    expect(table.rows[0]).toMatchObject({ entrant: { name: winner }, won: 1, goalsFor: 1, pointsText: '2' });
    expect((await call('matches.get', { matchId })).fouls).toHaveLength(1);
  });

  test('finds its late-loaded code and fonts: it exports a PDF, and reads its own workbook back', async () => {
    const { call } = await open();
    const { id, report } = await leagueWithReport(call);
    await call('matches.report', report);
    const exported = (format) =>
      call('files.export', { subject: { kind: 'competition', id }, sheet: 'results', format, language: 'de' });
    expect(String.fromCharCode(...(await exported('pdf')).bytes.subarray(0, 4))).toBe('%PDF');
    await call('files.import', { file: await exported('xlsx'), name: 'Copy', copy: true });
    expect(await call('competitions.list')).toMatchObject([{ played: 1 }, { played: 1 }]);
  });

  test('has the fonts of other scripts with their licences, and prints with them', async () => {
    const fonts = readdirSync(join(packed.unpacked, 'out/main/fonts'));
    const families = new Set(fonts.map((name) => name.split(/[_-]/)[0]));
    expect(families.size).toBe(5);
    for (const family of families)
      expect(readFileSync(join(packed.unpacked, `out/main/fonts/${family}-licence.txt`), 'utf8')).toContain(
        'Open Font',
      );
    const { call } = await open();
    await call('players.ensure', { people: ['محمد', 'דוד', '王伟', 'さくら', '김민준'] });
    const { bytes } = await call('files.export', { subject: { kind: 'players' }, format: 'pdf', language: 'en' });
    for (const family of families) expect(Buffer.from(bytes).includes(`+${family}`), family).toBe(true);
  });

  test('hands a refusal across as data', async () => {
    const { call } = await open();
    await expect(call('players.add', { name: ' ' })).rejects.toMatchObject({ code: 'name-empty' });
  });

  test('gives way to an instance that is already running, without touching the database', async () => {
    const { computer, folder } = await start(packed.unpacked, { isFirstInstance: false });
    expect(computer.exitStatus).toBe(0);
    expect(readdirSync(folder)).toEqual(['desktop']);
  });

  test('comes to the front when started a second time', async () => {
    const { computer, window } = await open();
    window.state.minimized = true;
    computer.app.emit('second-instance');
    expect([window.isMinimized(), computer.focused === window]).toEqual([false, true]);
  });

  test('says why it cannot start, and ends', async () => {
    const { computer, folder } = await start(packed.unpacked, { displays: [] });
    await until(() => expect(computer.exitStatus).toBe(1));
    expect(computer.errorBoxes).toEqual([expect.stringContaining('Tipp Club could not start')]);
    expect(logOf(folder)).toContain('screen module');
  });

  test('opens its window on a damaged database, to explain it', async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'club.sqlite'), 'not a database'.repeat(100));
    const { call } = await open({ folder });
    expect((await call('safety.status')).trouble.code).toBe('database-damaged');
  });

  test('remembers where its window was', async () => {
    const bounds = { x: 40, y: 30, width: 1200, height: 700 };
    const first = await open();
    first.window.setBounds(bounds);
    first.window.maximize();
    first.window.close();
    expect((await open({ folder: first.folder })).window.state).toMatchObject({ bounds, maximized: true });
  });

  test('reloads a crashed page, and gives up a route that keeps crashing', async () => {
    const { computer, window, folder, call } = await open();
    const { page } = window;
    const crash = async () => {
      const { loads } = page;
      page.crash();
      await until(() => expect(page.loads).toBe(loads + 1));
      return new URL(page.url).hash;
    };
    page.url = 'app://tipp-club/#/play/fixture/1';
    await call('desktop.setMatchLive', { window: 'main', live: true });
    expect([await crash(), await crash(), await crash()]).toEqual(['#/play/fixture/1', '#/play/fixture/1', '#/']);
    expect(computer.sleepBlockers.size).toBe(0);
    expect(logOf(folder)).toContain('crashed (139)');
    page.crash();
    await until(() => expect(computer.errorBoxes).toHaveLength(1));
  });

  test('stays awake, ignores shortcuts and asks before closing while a match is live', async () => {
    const { computer, window, call, item } = await open({ button: 1 });
    await call('desktop.setMatchLive', { window: 'main', live: true });
    expect([computer.sleepBlockers.size, item('Players').enabled]).toEqual([1, false]);
    window.close();
    await call('settings.get');
    expect([computer.messageBoxes[0].buttons[1], window.isDestroyed()]).toEqual(['Go on playing', false]);
    computer.button = 0;
    await until(() => {
      if (!window.isDestroyed()) window.close();
      expect(computer.exitStatus).toBe(0);
    });
    expect(computer.sleepBlockers.size).toBe(0);
  });

  test('stays awake while only the hall clock or the phones run', async () => {
    const { computer, call } = await open();
    const { id } = await leagueWithReport(call);
    const blockersAfter = async (name, input, count) => {
      await call(name, input);
      await until(() => expect(computer.sleepBlockers.size).toBe(count));
    };
    await blockersAfter('matchDay.clock', { id, action: 'start' }, 1);
    await blockersAfter('matchDay.clock', { id, action: 'pause' }, 0);
    await blockersAfter('hall.startPhones', { competitionId: id, address: '127.0.0.1' }, 1);
    await blockersAfter('hall.stopPhones', {}, 0);
  });

  test('saves and opens files through dialogs, in the folder last used', async () => {
    const { computer, call } = await open();
    const file = { name: 'A/B.csv', bytes: Uint8Array.of(0, 255, 10) };
    expect(await call('desktop.saveFile', file)).toBe(false);
    expect(await call('desktop.openFile', { extensions: ['csv'] })).toBeNull();
    expect(await call('desktop.chooseFolder', {})).toBeNull();

    const folder = scratchFolder();
    computer.pickedPath = join(folder, 'table.csv');
    expect(await call('desktop.saveFile', file)).toBe(true);
    expect(await call('desktop.openFile', { extensions: ['csv'] })).toEqual({ ...file, name: 'table.csv' });
    expect(readdirSync(folder)).toEqual(['table.csv']);

    computer.pickedPath = join(folder, 'missing', 'table.csv');
    await expect(call('desktop.saveFile', file)).rejects.toMatchObject({ code: 'cannot-save' });
    expect(computer.fileDialogs.at(-1).defaultPath).toBe(join(folder, 'A-B.csv'));
    await expect(call('desktop.openFile', { extensions: ['csv'] })).rejects.toMatchObject({ code: 'cannot-open' });
  });
});

describe('the menus', () => {
  test('lead to screens, the log and the About box', async () => {
    const { computer, item, events } = await open();
    for (const label of ['Players', 'Show the log', 'About Tipp Club']) item(label).click();
    expect(events).toEqual([{ type: 'navigate', window: 'main', route: '/players' }]);
    expect(computer.revealed.map(existsSync)).toEqual([true]);
    expect(computer.messageBoxes[0].detail).toContain('independent');
  });

  test('speak the system’s language until another is chosen', async () => {
    const { computer, call } = await open({ locale: 'de-AT' });
    const labels = () => computer.menu.map(({ label }) => label);
    expect(labels()).toContain('Datei');
    await call('settings.change', { section: 'appearance', fields: { language: 'en' } });
    await until(() => expect(labels()).toContain('File'));
  });

  test('offer pasting on the right mouse button in a field, and nothing over the table', async () => {
    const { computer, window } = await open();
    window.page.emit('context-menu', {}, { isEditable: false, editFlags: { canCopy: false } });
    expect(computer.contextMenu).toBeUndefined();
    window.page.emit('context-menu', {}, { isEditable: true, editFlags: { canCopy: false, canPaste: true } });
    expect(computer.contextMenu.filter(({ enabled }) => enabled)).toEqual([
      { role: 'paste', label: 'Paste', enabled: true },
    ]);
  });

  test('keep the roles that macOS expects', async () => {
    const { computer, call, item } = await open();
    const { platform } = process;
    Object.defineProperty(process, 'platform', { value: 'darwin' });
    await call('desktop.setMatchLive', { window: 'main', live: true }).finally(() => {
      Object.defineProperty(process, 'platform', { value: platform });
    });
    expect(computer.menu[0].label).toBe('Tipp Club');
    expect(['Paste', 'Window', 'Quit Tipp Club'].map((label) => item(label).role)).toEqual(['paste', 'window', 'quit']);
  });
});

describe('the board', () => {
  async function openBoard(options) {
    const app = await open(options);
    await app.call('desktop.showOnBoard', { route: '/board/1', focus: false });
    return { ...app, board: await pageOf(app.computer.windows[1]) };
  }

  test('fills the projector while there is one', async () => {
    const { computer, board } = await openBoard();
    const isOnProjector = () => [board.window.getBounds().x >= 1920, board.window.isFullScreen()];
    expect(board.window.page.url).toBe('app://tipp-club/?window=board#/board/1');
    expect([board.window.state.visible, ...isOnProjector()]).toEqual([true, false, false]);
    computer.displays.push(PROJECTOR);
    computer.screen.emit('display-added');
    await until(() => expect(isOnProjector()).toEqual([true, true]));
    computer.displays.pop();
    computer.screen.emit('display-removed');
    await until(() => expect(isOnProjector()).toEqual([false, false]));
  });

  test('hears every change, takes a match with the keyboard, and hands the keyboard back', async () => {
    const { computer, window, call, board } = await openBoard();
    await call('players.add', { name: 'Anna' });
    await call('desktop.showOnBoard', { route: '/play/fixture/3', focus: true });
    expect(board.events.map(({ type, route }) => route ?? type)).toEqual(['changed', '/play/fixture/3']);
    expect([computer.windows.length, computer.focused === board.window, computer.sleepBlockers.size]).toEqual([
      2,
      true,
      1,
    ]);
    board.window.close();
    expect([computer.focused === window, computer.sleepBlockers.size]).toEqual([true, 0]);
    expect(computer.screen.eventNames()).toEqual([]);
  });

  test('leaves the projector’s fullscreen when its page asks, and goes back', async () => {
    const { board } = await openBoard({ displays: [display(1, { x: 0, y: 0, width: 1920, height: 1080 }), PROJECTOR] });
    for (const isFull of [true, false, true]) {
      await until(() => expect(board.window.isFullScreen()).toBe(isFull));
      await board.call('desktop.toggleBoardFullscreen');
    }
  });

  test.each([false, true])(
    'quitting in mid-match asks once, and then ends the whole app (macOS: %s)',
    async (isMac) => {
      const { computer, folder, board, call } = await openBoard({ isMac, button: 1 });
      const sample = gunzipSync(readFileSync(appPath('db/migrations/samples/format-1.answers.json.gz')));
      const { lineUp, snapshot } = JSON.parse(sample).find(({ name }) => name === 'matches.saved').answer;
      const [home, away] = await call('players.ensure', { people: ['Anna', 'Ben'] });
      const sides = {
        home: { ...lineUp.sides.home, playerId: home.id },
        away: { ...lineUp.sides.away, playerId: away.id },
      };
      await board.call('desktop.setMatchLive', { window: 'board', live: true });
      await board.call('matches.save', { opening: 'on-the-board', lineUp: { ...lineUp, sides }, snapshot });
      quit(computer);
      await call('settings.get');
      expect([computer.messageBoxes.length, computer.windows.length]).toEqual([1, 2]);

      computer.button = 0;
      await setImmediate();
      quit(computer);
      await until(() => expect(computer.exitStatus).toBe(0));
      expect([computer.messageBoxes.length, readdirSync(join(folder, 'backups')).length]).toEqual([2, 1]);
      expect(await (await open({ folder })).call('matches.unfinished')).toMatchObject([
        { lineUp: { key: lineUp.key } },
      ]);
    },
  );

  test('closes with the main window, after a question if a match is on it', async () => {
    const { computer, window, board } = await openBoard();
    await board.call('desktop.setMatchLive', { window: 'board', live: true });
    window.close();
    await until(() => expect(computer.exitStatus).toBe(0));
    expect([computer.messageBoxes.length, computer.windows.length]).toEqual([1, 0]);
  });
});

describe('security', () => {
  const FOREIGN = ['https://club.example/', 'file:///club.csv', 'app://other/', 'app://tipp-club.example/'];

  test('the page is isolated and sandboxed, and gets two functions', async () => {
    const { window, computer } = await open();
    expect(window.options.webPreferences).toMatchObject({
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
    });
    expect(Object.entries(window.page.world).map(([name, api]) => [name, Object.keys(api)])).toEqual([
      ['tippClub', ['call', 'subscribe']],
    ]);
    const { headers } = await computer.protocols.get('app')(new Request(window.page.url));
    expect(headers.get('content-security-policy')).toContain("script-src 'self' 'wasm-unsafe-eval';");
  });

  test('a foreign page can be neither reached nor heard', async () => {
    const { window, call } = await open();
    const isStopped = (url) => {
      const event = preventable({ url });
      window.page.emit('will-frame-navigate', event);
      return event.defaultPrevented;
    };
    expect(isStopped(window.page.url)).toBe(false);
    for (const url of FOREIGN) {
      expect([isStopped(url), window.page.openHandler({ url })]).toEqual([true, { action: 'deny' }]);
      window.page.url = url;
      await expect(call('players.list')).rejects.toMatchObject({ code: 'foreign-page' });
    }
  });

  test('the network and all but four permissions are refused', async () => {
    const { computer, window } = await open();
    const { request, check, filter, spellCheck } = computer.session;
    const ask = (permission, requestingUrl) =>
      new Promise((answer) => request(null, permission, answer, { requestingUrl }));
    const { url } = window.page;
    expect([await ask('fullscreen', url), await ask('media', url), await ask('fullscreen', FOREIGN[0])]).toEqual([
      true,
      false,
      false,
    ]);
    expect([check(null, 'clipboard-sanitized-write', 'app://tipp-club/'), check(null, 'hid', url)]).toEqual([
      true,
      false,
    ]);
    // Without it, Esc would leave fullscreen instead of pausing the match.
    expect(await ask('keyboardLock', url)).toBe(true);
    expect(filter.urls.map((pattern) => pattern.split(':')[0])).toEqual(['http', 'https', 'ws', 'wss']);
    expect(await new Promise((answer) => filter.listener({ url: FOREIGN[0] }, answer))).toEqual({ cancel: true });
    expect(spellCheck).toBe(false);
  });
});
