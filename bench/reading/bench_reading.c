/* Reading alone, with no system call and no solving: the CPU time for one of each problem's largest
 * judge boards at each vector level, beside that of merely copying the same bytes. */
#include "api/registry.h"
#include "engine/solve.h"
#include "reader/reader.h"

#include <stdio.h>
#include <time.h>

enum { TEXT_BYTES = 4 << 20, ROUNDS = 15 };

static double cpu_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

/* Returns how many boards it wrote. */
static int32_t write_boards(const gridlab_problem *problem, struct buffer *text) {
    const struct field *rows = format_field(&problem->format, ROLE_ROWS);
    const struct field *columns = format_field(&problem->format, ROLE_COLUMNS);
    struct board_order order = {.family = problem_find_family(problem, "random"),
                                .option = problem->option.judge,
                                .rows = rows ? rows->judge.high : 0,
                                .columns = columns ? columns->judge.high : 0};
    struct instance board = {0};
    while (text->size < TEXT_BYTES && !text->failed &&
           engine_generate(problem, order, &board) == GRIDLAB_OK) {
        format_write(&problem->format, &board, text);
        order.index++;
    }
    instance_free(&board);
    return (int32_t)order.index;
}

static bool copy_all(struct text_source source) {
    static char chunk[64 * 1024];
    while (text_source_read(&source, chunk, sizeof chunk) > 0) {
    }
    return true;
}

static bool read_all(const gridlab_problem *problem, enum cpu_level cpu,
                     struct text_source source) {
    struct reader *reader = reader_new(&(struct reader_setup){.problem = problem,
                                                              .option = problem->option.judge,
                                                              .layout = GRIDLAB_BATCH,
                                                              .cpu = cpu,
                                                              .source = text_source_read,
                                                              .user = &source});
    struct instance board = {0};
    gridlab_status status = reader ? GRIDLAB_OK : GRIDLAB_NO_MEMORY;
    while (status == GRIDLAB_OK) {
        status = reader_next(reader, &board);
    }
    instance_free(&board);
    reader_free(reader);
    return status == GRIDLAB_END;
}

/* The least of several rounds, or a negative time on failure. With no problem, it only copies. */
static double least_seconds(const gridlab_problem *problem, enum cpu_level cpu,
                            const struct buffer *text) {
    const struct text_source source = {text->data, text->size};
    double least = 0;
    for (int32_t round = 0; round < ROUNDS; round++) {
        const double start = cpu_seconds();
        if (!(problem ? read_all(problem, cpu, source) : copy_all(source))) {
            return -1;
        }
        const double seconds = cpu_seconds() - start;
        least = round == 0 || seconds < least ? seconds : least;
    }
    return least;
}

int main(void) {
    puts("| Problem | Bytes a board | Copying | Portable | AVX2 | AVX-512 |\n"
         "| --- | --- | --- | --- | --- | --- |");
    bool failed = false;
    for (const gridlab_problem *const *problem = problem_registry; *problem; problem++) {
        struct buffer text = {0};
        const double boards = write_boards(*problem, &text);
        printf("| %s | %.0f | %.3f µs |", (*problem)->name, (double)text.size / boards,
               least_seconds(NULL, CPU_PORTABLE, &text) / boards * 1e6);
        for (enum cpu_level cpu = CPU_PORTABLE; cpu <= cpu_detect(); cpu++) {
            const double seconds = least_seconds(*problem, cpu, &text);
            failed |= seconds < 0;
            printf(" %.3f µs |", seconds / boards * 1e6);
        }
        putchar('\n');
        buffer_free(&text);
    }
    return failed;
}
