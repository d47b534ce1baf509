r"""Plays many rooms at once against servers on loopback, and prints tables of what it cost.

    make bench                                   # everything, in about eight minutes
    make bench ARGS="ratios --servers parlour"   # the toy game, without the peers
    make bench ARGS="evening --rooms 200 --seconds 10"
    make bench ARGS="saturated growth boards"

    ratios      one toy game on Parlour, boardgame.io and Colyseus
    evening     1,000 rooms of the real games, at a move a second each
    saturated   each real game, as fast as it will go
    growth      a move's cost at ten times the game's length, and ten times the stored rooms
    boards      a hundred rooms that press Start at once

`python -m benchmarks.load` takes the same arguments, but does not install the peers.

To profile Parlour, name a command to run beside each timed interval. It is given the server's
`{pid}`, and the interval's `{seconds}` and `{name}`:

    python -m benchmarks.load ratios --servers parlour --watch \
        "py-spy record --nonblocking --gil -p {pid} -d {seconds} -f raw -o {name}.txt"

A move counts once it has been accepted and all four players have what it changed for them. Paced
moves are timed from when they were due, so a server that falls behind cannot hide it. Bytes are all
that the sockets received, with frames and pings and without TCP's headers. Each server is a process
of its own, and Parlour syncs every move to the disk that holds `--data`.

Every client offers to deflate, as a browser does. The peers are left at their defaults, which
decline. boardgame.io sends whole views, because its `deltaState` costs it many times the CPU.
"""
