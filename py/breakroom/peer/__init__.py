"""The protocol between two devices, with no I/O: text in, text out, and the time as an argument.

Neither device is the referee. Each keeps a `Side`, and every `Message` states all that the other may not have heard
yet, so any one message heals any loss before it. `live` carries messages over a connection and `by_link` in links, and
the players may change from one to the other at any step.
"""
