#include "cli/solving.h"

#include "cli/board_messages.h"
#include "host/interrupt.h"

static bool on_progress(void *user, const gridlab_progress *progress) {
    const struct console *console = user;
    /* Whole tenths, and only after half a second: a line that flickers cannot be read. */
    const int64_t tenths = (int64_t)(progress->seconds * 10);
    const struct argument seconds = DECIMAL((double)tenths / 10);
    if (tenths >= 5) {
        console_progress(
            console, progress->has_answer
                         ? MESSAGE(&msg_solving_progress, seconds, NUMBER(progress->answer),
                                   NUMBER(progress->bound))
                         : MESSAGE(&msg_solving_progress_none, seconds, NUMBER(progress->bound)));
    }
    return !interrupt_requested();
}

struct search_settings solving_settings(const struct invocation *invocation) {
    interrupt_catch();
    return (struct search_settings){.cpu = invocation->cpu,
                                    .threads = invocation->threads,
                                    .time_limit = invocation->option[OPTION_TIME_LIMIT].seconds,
                                    .on_progress = on_progress,
                                    .user = (void *)&invocation->console};
}

enum exit_code solving_report_stop(const struct invocation *invocation,
                                   const struct solution *solution) {
    return console_fail(
        &invocation->console, EXIT_STOPPED,
        solution->has_answer
            ? MESSAGE(&msg_solving_stopped, NUMBER(solution->answer), NUMBER(solution->bound))
            : MESSAGE(&msg_solving_stopped_none, NUMBER(solution->bound)));
}
