"""The short form of `python -m benchmarks.nodes`."""

import asyncio

from testkit.faults.failover import Failover
from testkit.process.cluster import Cluster


def test_a_killed_nodes_games_carry_on_at_another_and_again_when_it_returns(tmp_path, database):
    with Cluster(tmp_path, database) as cluster:
        failover = Failover(cluster, thinking=1)
        assert asyncio.run(failover.run(rooms=6)) == []
        for room, home in failover.homes.items():
            info = cluster.http.get(f"/api/rooms/{room.code.lower()}", follow_redirects=True)
            assert info.headers["x-tried"].endswith(f":{home.port}")
        assert cluster.http.get(f"/r/{room.code}").status_code == 200
