"""Renders clips with Piper, and exits, which gives back the hundreds of MB that it takes.

The argument is the voice's model. stdin is a JSON object: each file to write, and its sentence.
"""

import json
import os
import sys
from array import array
from pathlib import Path

from tabletop.voice.pcm import at_our_rate, joined, save, silence, trimmed

PAUSE_SECONDS = 0.3  # between sentences


def main() -> None:
    os.nice(19)
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # the rig calls no outside host
    from piper import PiperVoice, SynthesisConfig

    wanted = json.load(sys.stdin)
    voice = PiperVoice.load(sys.argv[1])
    # With no chance in the phonemes' lengths, a line that fits its time once always does.
    config = SynthesisConfig(noise_w_scale=0, volume=0.8)
    for path, sentence in wanted.items():
        parts = []
        for chunk in voice.synthesize(sentence, config):
            samples = at_our_rate(array("h", chunk.audio_int16_bytes), chunk.sample_rate)
            parts += [trimmed(samples), silence(PAUSE_SECONDS)]
        save(joined(parts[:-1]), Path(path))


if __name__ == "__main__":
    main()
