/* gridlab check: a program, or a class's, against a problem that gridlab knows. */
#include "cli/check_job.h"
#include "cli/check_messages.h"

static enum exit_code refuse_misfits(const struct job *job) {
    const struct invocation *invocation = job->invocation;
    if (invocation->option[OPTION_WATCH].given && (job->is_class || invocation->program)) {
        return console_fail(&invocation->console, EXIT_USAGE,
                            PHRASE(&msg_check_watch_needs_source));
    }
    if (invocation->option[OPTION_SAVE].given && job->is_class) {
        return console_fail(&invocation->console, EXIT_USAGE, PHRASE(&msg_check_save_needs_one));
    }
    return EXIT_DONE;
}

enum exit_code command_check(const struct invocation *invocation) {
    struct job job = {.invocation = invocation};
    enum exit_code code = job_find_submissions(&job);
    code = code ? code : refuse_misfits(&job);
    code = code ? code : job_prepare(&job);
    code = code ? code : job_run(&job);
    job_free(&job);
    return code;
}
