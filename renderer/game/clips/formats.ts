import {
  type AudioEncodingConfig,
  canEncodeAudio,
  canEncodeVideo,
  Mp4OutputFormat,
  type OutputFormat,
  Quality,
  type VideoEncodingConfig,
  WebMOutputFormat,
} from 'mediabunny';
import { clamp } from '../../../core/game/table/space.ts';
import { refusal } from '../../../core/refusal.ts';
import { CLIP } from './measures.ts';

export interface ClipFormat {
  readonly container: OutputFormat;
  readonly video: VideoEncodingConfig;
  readonly audio: AudioEncodingConfig;
}

/** Bits a second. Windows encodes AAC at only four rates, of which this is one. */
const SOUND_RATE = 128_000;
const PICTURE_RATE = { least: 1_000_000, most: 4_000_000 } as const;
/** Some messengers take no video over 16 MB, and an encoder keeps only roughly to its rate. */
const WANTED_BITS = 8 * 14_000_000;

/** H.264's Constrained Baseline profile at level 3.1. It has no B-frames, which some messengers cannot play. */
const PLAIN_H264 = 'avc1.42e01f';

/** The most widely played first. */
function formatsFor(seconds: number): ClipFormat[] {
  const bitrate = Math.round(clamp(WANTED_BITS / seconds - SOUND_RATE, PICTURE_RATE.least, PICTURE_RATE.most));
  const picture = { quality: new Quality({ bitrate }) };
  const sound = { quality: new Quality({ bitrate: SOUND_RATE }) };
  return [
    {
      // With its index first, a phone can play the file while it arrives.
      container: new Mp4OutputFormat({ fastStart: 'in-memory' }),
      video: { ...picture, codec: 'avc', fullCodecString: PLAIN_H264 },
      audio: { ...sound, codec: 'aac' },
    },
    ...(['vp9', 'vp8'] as const).map(
      (codec): ClipFormat => ({
        container: new WebMOutputFormat(),
        video: { ...picture, codec },
        audio: { ...sound, codec: 'opus' },
      }),
    ),
  ];
}

/** For a clip with this sound, the first format for which the system has both encoders. */
export async function chooseFormat(
  sound: Pick<AudioBuffer, 'duration' | 'numberOfChannels' | 'sampleRate'>,
): Promise<ClipFormat> {
  const { duration, numberOfChannels, sampleRate } = sound;
  for (const format of formatsFor(duration)) {
    const { video, audio } = format;
    const hasSound = await canEncodeAudio(audio.codec, { quality: audio.quality, numberOfChannels, sampleRate });
    if (hasSound && (await canEncodeVideo(video.codec, { ...video, ...CLIP }))) return format;
  }
  throw refusal('no-video-encoder');
}
