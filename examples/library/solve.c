/* Solves one board of 17142 and prints the answer and the viruses to activate. */
#include <gridlab/gridlab.h>

#include <stdio.h>
#include <string.h>

int main(void) {
    const char *board = "4 1\n0 0 0 2\n0 0 0 0\n1 1 1 0\n2 2 1 0\n";
    gridlab_solver *solver = gridlab_new(gridlab_problem_find("17142"));
    if (!solver) {
        return 1;
    }
    int64_t answer = 0;
    const bool solved = gridlab_read(solver, board, strlen(board)) == GRIDLAB_OK &&
                        gridlab_solve(solver) == GRIDLAB_OK && gridlab_answer(solver, &answer);
    if (solved) {
        size_t length = 0;
        const gridlab_cell *cells = gridlab_witness(solver, &length);
        printf("%lld seconds from", (long long)answer);
        for (size_t i = 0; i < length; i++) {
            printf(" (%d, %d)", (int)cells[i].row, (int)cells[i].column);
        }
        printf("\n");
    } else {
        fprintf(stderr, "line %lld: %s\n", (long long)gridlab_error_line(solver),
                gridlab_error_message(solver));
    }
    gridlab_free(solver);
    return solved ? 0 : 1;
}
