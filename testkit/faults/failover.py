"""A node is killed under a Crowd, and comes back."""

import asyncio
import time

from testkit.play.live_driver import Crowd, until


async def fail_over(cluster, *, rooms, thinking, rounds=1):
    """The faults, the seconds that each moved room took at each stage, and the crowd."""
    seconds = {"killed": [], "returned": []}
    async with Crowd(cluster, thinking).gathered() as crowd:
        while len(crowd.tables) < rooms or not crowd.victim:
            await crowd.add_table()
        victim = crowd.victim
        await crowd.all_move(crowd.tables)
        others = {table: table.welcomes for table in crowd.tables if table.home is not victim}

        async def timed(stage, start):
            """From then until all its players are back in, at one running game."""
            began = time.monotonic()

            async def settle(table, before):
                spectators = start(table)
                await until(lambda: all(map(int.__gt__, table.welcomes, before)))
                await until(lambda: table.is_together(spectators))
                seconds[stage].append(time.monotonic() - began)

            await asyncio.gather(*(settle(table, table.welcomes) for table in crowd.at(victim)))
            await crowd.all_move(crowd.at(victim))

        for watching in range(rounds):
            victim.kill()
            await timed("killed", lambda table, watching=watching: watching)
            await asyncio.to_thread(victim.come_back)

            def newcomer(table, watching=watching):
                crowd.dial(table.code)
                return watching + 1

            await timed("returned", newcomer)

        faults = await crowd.faults()
        for table in crowd.tables:
            if await asyncio.to_thread(cluster.node_of, table.code) is not table.home:
                faults.append(("astray", f"{table.code} is not back at its own node"))
            if table.welcomes != others.get(table, [1 + 2 * rounds] * len(table.phones)):
                faults.append(("tossed about", f"{table.code} was joined {table.welcomes} times"))
    return faults, seconds, crowd
