// Speech to text by the server's model. The browser decodes the audio, and sends it a window at a time.

const FULL_SCALE = 2 ** 15;

// Its message is for the user.
export class TranscriptionError extends Error {}

// Returns the sound of an audio or video file as an AudioBuffer at this rate.
export async function decode(file, sampleRate) {
  try {
    return await new OfflineAudioContext(1, 1, sampleRate).decodeAudioData(await file.arrayBuffer());
  } catch {
    throw new TranscriptionError(
      "This browser cannot read its sound: it is damaged, too long, or of a rare kind. Try “misheard transcribe”.",
    );
  }
}

// Returns up to `length` samples from `position` on, as the mean of the channels in 16 bits.
export function windowOf(audio, position, length) {
  const channels = Array.from({ length: audio.numberOfChannels }, (_, at) =>
    audio.getChannelData(at).subarray(position),
  );
  return Int16Array.from({ length: Math.min(length, channels[0].length) }, (_, at) => {
    const mean = channels.reduce((sum, channel) => sum + channel[at], 0) / channels.length;
    return Math.max(-FULL_SCALE, Math.min(FULL_SCALE - 1, Math.round(mean * FULL_SCALE)));
  });
}

// Returns a window's { segments }, and the { position, language } to send with the next.
export async function hear(url, samples, { position, language }, signal) {
  const address = `${url}?${new URLSearchParams({ position, language: language ?? "" })}`;
  const request = { method: "POST", headers: { "Content-Type": "application/octet-stream" }, body: samples, signal };
  const reply = await fetch(address, request)
    .then((response) => response.json())
    .catch(() => ({}));
  if (!reply.segments) throw new TranscriptionError(reply.detail ?? "The server did not answer: check the connection.");
  return reply;
}
