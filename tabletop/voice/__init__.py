"""The rig's loudspeaker: speech and sounds, mixed here and played through ALSA.

`speaker.Loudspeaker` joins the parts. Nothing is imported here, as Piper's process runs from it.
"""
