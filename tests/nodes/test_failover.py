"""The short form of `python -m benchmarks.nodes`."""

import asyncio

from testkit.faults.failover import fail_over
from testkit.process.cluster import Cluster


def test_a_killed_nodes_games_carry_on_at_another_and_again_when_it_returns(tmp_path, database):
    with Cluster(tmp_path, database) as cluster:
        faults, _, crowd = asyncio.run(fail_over(cluster, rooms=6, thinking=1))
        assert faults == []
        for table in crowd.tables:
            info = cluster.http.get(f"/api/rooms/{table.code.lower()}", follow_redirects=True)
            assert info.headers["x-tried"].endswith(f":{table.home.port}")
        assert cluster.http.get(f"/r/{table.code}").status_code == 200
