#include "engine/diagnose.h"

#include "engine/naming.h"
#include "engine/patterns.h"

/* Boards run whatever the models say: a program that only resembles a model differs on these. The
 * second survey is paid for only when no single mistake is named. */
enum { FIRST_SURVEY = 16, SECOND_SURVEY = 48, NEARBY_SURVEY = 12 };

static bool has_failed(const struct trial *trial) {
    return trial->conduct.verdict != 0;
}

static bool any_trial(const struct evidence *evidence, bool (*holds)(const struct trial *trial)) {
    for (int32_t i = 0; i < evidence->count; i++) {
        if (holds(&evidence->trials[i])) {
            return true;
        }
    }
    return false;
}

static void survey(struct inquiry *inquiry, int32_t from_suite) {
    inquiry->drawn = 0;
    inquiry_survey(inquiry, SOURCE_SUITE, from_suite);
    inquiry_survey(inquiry, SOURCE_NEARBY, NEARBY_SURVEY);
}

gridlab_status diagnose(const gridlab_problem *problem, const struct subject *subject,
                        struct diagnose_plan plan, struct evidence *evidence,
                        struct diagnosis *diagnosis) {
    *diagnosis = (struct diagnosis){0};
    if (!any_trial(evidence, has_failed)) {
        return GRIDLAB_OK;
    }

    const int32_t first_sample = evidence->count;
    struct inquiry inquiry;
    inquiry_open(&inquiry, problem, subject, plan, evidence);

    survey(&inquiry, FIRST_SURVEY);
    const bool has_number = any_trial(evidence, trial_printed_wrong_number);
    const bool one_fits = has_number && name_mistakes(&inquiry, 1, diagnosis);
    if (diagnosis->named_count == 0) {
        survey(&inquiry, SECOND_SURVEY);
    }
    /* While one mistake is enough, a second would be a guess. */
    if (has_number && !one_fits) {
        name_mistakes(&inquiry, 2, diagnosis);
    }
    if (diagnosis->named_count == 0) {
        find_patterns(&inquiry, first_sample, diagnosis);
    }
    diagnosis->runs = inquiry.runs;
    inquiry_close(&inquiry);
    return inquiry.status;
}
