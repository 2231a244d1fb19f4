import { execFileSync, spawnSync } from 'node:child_process';

/** Debian's package `ffmpeg` has both programs. */
export const hasFfmpeg = (): boolean => ['ffprobe', 'ffmpeg'].every((name) => !spawnSync(name, ['-version']).error);

const run = (program: string, file: string, options: string): Buffer =>
  execFileSync(program, ['-v', 'error', '-i', file, ...options.split(' ')], { maxBuffer: 2 ** 30 });

interface Probed {
  readonly frames: readonly { readonly pts_time: string }[];
  readonly streams: readonly { readonly codec_name: string }[];
}

/** A track's codec, and the time in seconds of each frame that could be decoded. */
export function probe(file: string, track: 'v' | 'a'): { codec: string; times: number[] } {
  const options = `-select_streams ${track} -show_entries frame=pts_time:stream=codec_name -of json`;
  const { frames, streams }: Probed = JSON.parse(run('ffprobe', file, options).toString());
  return { codec: streams[0]?.codec_name ?? 'none', times: frames.map(({ pts_time }) => Number(pts_time)) };
}

const SMALL = { width: 320, height: 180 } as const;

/** Each frame as a small grey picture. */
export function pictures(file: string): Uint8Array[] {
  const size = SMALL.width * SMALL.height;
  const all = run(
    'ffmpeg',
    file,
    `-fps_mode passthrough -s ${SMALL.width}x${SMALL.height} -pix_fmt gray -f rawvideo -`,
  );
  return Array.from({ length: all.length / size }, (_, frame) => all.subarray(frame * size, (frame + 1) * size));
}

export const SAMPLE_RATE = 48_000;

/** The sound in mono, with its first sample at the file's time 0. */
export function samples(file: string): Float32Array {
  const raw = run(
    'ffmpeg',
    file,
    `-copyts -af aresample=${SAMPLE_RATE}:first_pts=0:min_comp=0:min_hard_comp=0.002 -ac 1 -f f32le -`,
  );
  return new Float32Array(new Uint8Array(raw).buffer);
}
