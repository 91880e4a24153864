"""espeak-ng: plain to hear, but small, and quick enough to say anything on demand."""

import subprocess

from tabletop.voice.pcm import Samples, from_wav, trimmed

COMMAND = ("espeak-ng", "-v", "en", "-s", "165", "-b", "1", "--stdin", "--stdout")
PATIENCE_SECONDS = 10


def say(sentence: str) -> Samples | None:
    """None without espeak-ng. The words go by stdin, unseen by `ps` and never taken as options."""
    words = sentence.replace("[[", "[ [")  # double brackets would begin phoneme codes
    try:
        done = subprocess.run(
            COMMAND,
            input=words.encode(errors="replace"),
            capture_output=True,
            timeout=PATIENCE_SECONDS,
            check=True,
        )
        return trimmed(from_wav(done.stdout))
    except (OSError, ValueError, subprocess.SubprocessError):
        return None
