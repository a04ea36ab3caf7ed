"""The two laboratory problems as integer programs for HiGHS.

Only the CPU time inside HiGHS counts: building models and searching the grid are free.
"""

import time
from typing import Any, Optional

import highspy
import numpy as np
from floors import EMPTY, VIRUS, WALL
from scipy import sparse
from scipy.sparse.csgraph import connected_components, dijkstra


class OutOfTime(Exception):
    pass


class Highs:
    def __init__(self, limit: float) -> None:
        self.limit = limit
        self.seconds = 0.0

    def minimise(self, cost: Any, matrix: Any, low: Any, high: Any) -> Optional[Any]:
        """Over binary variables, with low <= matrix * x <= high. None if that cannot be."""
        model = highspy.HighsLp()
        matrix = sparse.csc_matrix(matrix, dtype=float)
        model.num_row_, model.num_col_ = matrix.shape
        model.col_cost_ = cost
        model.col_lower_, model.col_upper_ = np.zeros(len(cost)), np.ones(len(cost))
        model.row_lower_, model.row_upper_ = low, high
        model.a_matrix_.start_, model.a_matrix_.index_ = matrix.indptr, matrix.indices
        model.a_matrix_.value_ = matrix.data
        model.integrality_ = [highspy.HighsVarType.kInteger] * len(cost)
        solver: Any = highspy.Highs()
        # Optima are whole numbers, so a gap below 1 is a proof.
        settings = {"output_flag": False, "threads": 1, "mip_rel_gap": 0.0, "mip_abs_gap": 0.99}
        for key, value in {**settings, "time_limit": max(self.limit - self.seconds, 0.1)}.items():
            solver.setOptionValue(key, value)
        solver.passModel(model)
        start = time.process_time()
        solver.run()
        self.seconds += time.process_time() - start
        if solver.getModelStatus() == highspy.HighsModelStatus.kInfeasible:
            return None
        if solver.getModelStatus() != highspy.HighsModelStatus.kOptimal:
            raise OutOfTime
        return np.array(solver.getSolution().col_value)


def graph(text: str) -> tuple[Any, Any]:
    """A square board's cells, and which of those that are no walls touch."""
    side, _, *values = map(int, text.split())
    cells = np.array(values)
    index = np.arange(side * side).reshape(side, side)
    a = np.concatenate([index[:, :-1].ravel(), index[:-1].ravel()])
    b = np.concatenate([index[:, 1:].ravel(), index[1:].ravel()])
    keep = (cells[a] != WALL) & (cells[b] != WALL)
    half = sparse.csr_matrix((np.ones(keep.sum()), (a[keep], b[keep])), shape=(len(cells),) * 2)
    return cells, (half + half.T).tocsr()


def lab(highs: Highs, text: str, walls: int) -> int:
    """A cell in reach is lost, to a wall or to the virus, if a neighbour is lost and is no wall."""
    cells, touching = graph(text)
    _, room = connected_components(touching)
    reach = np.flatnonzero((cells == EMPTY) & np.isin(room, room[cells == VIRUS]))
    count = len(reach)
    exposed = np.flatnonzero(touching[reach] @ (cells == VIRUS))
    source, target = touching[reach][:, reach].nonzero()
    one = sparse.identity(count, format="csr")
    # The variables are `infected`, then `wall`. Only the walls need be binary, but
    # HiGHS is faster when it may branch on both.
    matrix = sparse.bmat(
        [
            [one[target] - one[source], one[target]],
            [one[exposed], one[exposed]],
            [-one, -one],
            [None, -sparse.csr_matrix(np.ones(count))],
        ]
    )
    low = np.concatenate([np.zeros(len(source)), np.ones(len(exposed)), -np.ones(count), [-walls]])
    lost = highs.minimise(np.ones(2 * count), matrix, low, np.full(len(low), np.inf))
    assert lost is not None
    chosen = reach[lost[count:] > 0.5]
    remaining = np.setdiff1d(np.flatnonzero(cells != WALL), chosen)
    _, room = connected_components(touching[remaining][:, remaining])
    clean = np.count_nonzero(~np.isin(room, room[cells[remaining] == VIRUS]))
    return int(min(clean, np.count_nonzero(cells == EMPTY) - walls))


def lab3(highs: Highs, text: str, active: int) -> int:
    """A binary search on the radius. Each cover's farthest missed cells become new rows."""
    cells, touching = graph(text)
    viruses, empty = np.flatnonzero(cells == VIRUS), np.flatnonzero(cells == EMPTY)
    rows: list[Any] = []

    def spread(chosen: Any, radius: int) -> int:
        times, _, origins = dijkstra(
            touching, indices=chosen, min_only=True, return_predecessors=True
        )
        missed = empty[times[empty] > radius]
        missed = missed[np.argsort(-times[missed], kind="stable")]
        for cell in missed[np.unique(origins[missed], return_index=True)[1]]:
            rows.append(dijkstra(touching, indices=cell)[viruses])
        return int(times[empty].max())

    low = int(dijkstra(touching, indices=viruses, min_only=True)[empty].max())
    high = spread(viruses[:active], 0)
    ones = np.ones(len(viruses))
    while low < high:
        radius = (low + high) // 2
        matrix = np.vstack([np.array(rows) <= radius, ones])
        least = np.append(np.ones(len(rows)), active)
        most = np.append(np.full(len(rows), np.inf), active)
        cover = highs.minimise(0 * ones, matrix, least, most)
        if cover is None:
            low = radius + 1
        else:
            high = min(high, spread(viruses[cover > 0.5], radius))
    return high
