/* exported Timeline, surveyLooks */
"use strict";

/**
 * For each look that a trace shows: the range of its numbers, which is empty if it has none, and
 * one of its arrows. Null for the others. All tracks share it, so that like cells look alike.
 */
function surveyLooks({ looks, tracks, rows, columns }) {
  const used = new Map();
  const note = (id, number = null, arrow = 0) => {
    if (!used.has(id)) used.set(id, { low: Infinity, high: -Infinity, arrow });
    const use = used.get(id);
    if (number === null) return;
    use.low = Math.min(use.low, number);
    use.high = Math.max(use.high, number);
  };
  for (const { steps } of tracks) {
    steps.forEach(({ cells }) => cells.forEach((cell) => note(cell[2], cell[3], cell[4])));
    // A cell that the first step leaves out has the first look.
    if (
      steps.length > 0 &&
      new Set(steps[0].cells.map(([row, column]) => row * columns + column)).size < rows * columns
    )
      note(looks[0].id);
  }
  return looks.map(({ id }) => used.get(id) || null);
}

/** One track's board at any of its steps. Going back undoes the changes, so no frame is stored. */
class Timeline {
  constructor(trace, track, used) {
    this.used = used;
    this.rows = trace.rows;
    this.columns = trace.columns;
    this.looks = trace.looks;
    this.steps = track.steps;
    this.witness = track.witness;
    this.step = -1;
    const cells = this.rows * this.columns;
    this.look = new Uint8Array(cells);
    this.arrow = new Uint8Array(cells);
    this.number = new Float64Array(cells).fill(NaN);
    this.pack();
  }

  /** Copies the changes into flat arrays, where seeking is quick. */
  pack() {
    const total = this.steps.reduce((sum, step) => sum + step.cells.length, 0);
    const places = new Map(this.looks.map((look, place) => [look.id, place]));
    const changes = {
      cell: new Int32Array(total),
      look: new Uint8Array(total),
      arrow: new Uint8Array(total),
      number: new Float64Array(total),
    };
    this.changes = changes;
    this.starts = [0];

    let at = 0;
    for (const step of this.steps) {
      for (const [row, column, id, number = null, arrow = 0] of step.cells) {
        changes.cell[at] = row * this.columns + column;
        changes.look[at] = places.get(id);
        changes.arrow[at] = arrow;
        changes.number[at] = number === null ? NaN : number;
        at++;
      }
      this.starts.push(at);
    }
  }

  /** Swaps a change with what the cell holds, so that doing it again undoes it. */
  swap(at) {
    const { changes } = this;
    const cell = changes.cell[at];
    const look = this.look[cell];
    const arrow = this.arrow[cell];
    const number = this.number[cell];
    this.look[cell] = changes.look[at];
    this.arrow[cell] = changes.arrow[at];
    this.number[cell] = changes.number[at];
    changes.look[at] = look;
    changes.arrow[at] = arrow;
    changes.number[at] = number;
  }

  seek(step) {
    const target = Math.min(step, this.steps.length - 1);
    const goal = this.starts[target + 1];
    let at = this.starts[this.step + 1];
    while (at < goal) this.swap(at++);
    while (at > goal) this.swap(--at);
    this.step = target;
  }

  face(row, column) {
    const cell = row * this.columns + column;
    return { look: this.look[cell], arrow: this.arrow[cell], number: this.number[cell] };
  }

  differsAt(other, row, column) {
    const cell = row * this.columns + column;
    return (
      this.look[cell] !== other.look[cell] ||
      this.arrow[cell] !== other.arrow[cell] ||
      !Object.is(this.number[cell], other.number[cell])
    );
  }

  /** The cell that matters at this step: one pointed at, or else changed, or else chosen. */
  focus() {
    const { marks, moves, cells } = this.steps[this.step];
    const plain = this.looks.filter((look) => look.tone === "plain").map((look) => look.id);
    const changed = this.step > 0 && (cells.find((cell) => !plain.includes(cell[2])) || cells[0]);
    return marks[0] || moves[0] || changed || this.witness[0] || [0, 0];
  }
}
