"""The two laboratory problems as integer programs for HiGHS.

Only the CPU time inside HiGHS counts: building models, searching the grid and swapping are free.
"""

import time
from typing import Any, Optional

import highspy
import numpy as np
from floors import EMPTY, VIRUS, WALL
from scipy import sparse
from scipy.sparse.csgraph import connected_components, dijkstra

# A missed cell waits for a later round if it shares this much of a new row.
OVERLAP = 0.9
SWAPS = 2000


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
        start = time.thread_time()
        solver.run()
        self.seconds += time.thread_time() - start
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
    """Each neighbour of a clean cell is clean or a wall, and exactly `walls` cells are walls."""
    cells, touching = graph(text)
    _, room = connected_components(touching)
    reach = np.flatnonzero((cells == EMPTY) & np.isin(room, room[cells == VIRUS]))
    count = len(reach)
    exposed = np.flatnonzero(touching[reach] @ (cells == VIRUS))
    cell, neighbour = touching[reach][:, reach].nonzero()
    one = sparse.identity(count, format="csr")
    # The variables are `clean`, then `wall`.
    matrix = sparse.bmat(
        [
            [one[cell] - one[neighbour], -one[neighbour]],
            [one[exposed], None],
            [one, one],
            [None, sparse.csr_matrix(np.ones(count))],
        ]
    )
    high = np.concatenate([np.zeros(len(cell) + len(exposed)), np.ones(count), [walls]])
    low = np.append(np.full(len(high) - 1, -np.inf), walls)
    chosen = highs.minimise(np.repeat([-1.0, 0.0], count), matrix, low, high)
    assert chosen is not None
    return int(np.count_nonzero(cells == EMPTY) - count + np.count_nonzero(chosen[:count] > 0.5))


def undominated(covers: Any) -> Any:
    """Without the rows that another row implies."""
    covers = np.unique(covers, axis=0).astype(np.float32)
    contains = covers @ covers.T == covers.sum(axis=1)
    return covers[contains.sum(axis=1) == 1]


def swap_to_cover(rows: Any, chosen: Any) -> bool:
    """Swaps chosen columns in place until they cover every row; missed rows gain weight."""
    weight = np.ones(len(rows), dtype=np.float32)
    for swap in range(SWAPS):
        depth = rows[:, chosen].sum(axis=1)
        missed = np.flatnonzero(depth == 0)
        if len(missed) == 0:
            return True
        weight[missed] += 1
        entering = np.flatnonzero(rows[missed[swap % len(missed)]])
        alone = rows[:, chosen].T * (weight * (depth == 1))
        gain = weight[missed] @ rows[np.ix_(missed, entering)] - alone @ (1 - rows[:, entering])
        place, column = np.unravel_index(gain.argmax(), gain.shape)
        chosen[place] = entering[column]
    return False


def lab3(highs: Highs, text: str, active: int) -> int:
    """Lowers the radius while a set cover of the hard cells exists; missed cells become hard.

    HiGHS gets only the covers that swapping fails to find, which makes it several times faster.
    """
    cells, touching = graph(text)
    viruses, empty = np.flatnonzero(cells == VIRUS), np.flatnonzero(cells == EMPTY)
    # A row for each virus and a column for each empty cell.
    times = np.array([dijkstra(touching, indices=v)[empty].astype(np.uint16) for v in viruses])
    hard: list[int] = []

    def spread(chosen: Any, radius: int) -> int:
        """Of the missed cells, adds those that the fewest viruses reach, spaced apart."""
        arrival = times[chosen].min(axis=0)
        missed = np.flatnonzero(arrival > radius)
        covers = times[:, missed] <= radius
        order = np.argsort(covers.sum(axis=0), kind="stable")
        while len(order):
            hard.append(missed[order[0]])
            servers = np.flatnonzero(covers[:, order[0]])
            order = order[covers[np.ix_(servers, order)].sum(axis=0) < OVERLAP * len(servers)]
        return int(arrival.max())

    chosen = np.arange(active)
    floor = int(times.min(axis=0).max())
    best = spread(chosen, floor)
    ones = np.ones(len(viruses))
    while best > floor:
        rows = undominated(best > times[:, hard].T)
        if not swap_to_cover(rows, chosen):
            least = np.append(np.ones(len(rows)), 0)
            most = np.append(np.full(len(rows), np.inf), active)
            cover = highs.minimise(ones, np.vstack([rows, ones]), least, most)
            if cover is None:
                break
            chosen = np.argsort(-cover, kind="stable")[:active]
        best = min(best, spread(chosen, best - 1))
    return best
