#include "render/wording.h"

#include "render/messages.h"

enum { CELLS_LISTED = 12 };

const struct text *wording_track_title(const struct explanation *explanation, int32_t track) {
    if (track == 0) {
        const bool no_choice = explanation->problem->goal == GOAL_SIMULATE;
        return explanation->comparison == COMPARE_RULES || no_choice ? &msg_track_right
                                                                     : &msg_track_best;
    }
    return explanation->comparison == COMPARE_CHOICES ? &msg_track_yours : &msg_track_wrong;
}

void wording_add_choice(struct buffer *out, gridlab_language language,
                        const gridlab_problem *problem, const struct witness *witness) {
    if (witness->length == 0) {
        return;
    }
    buffer_printf(out, "%s:", problem->witness_name->in[language]);
    for (int32_t i = 0; i < min32(witness->length, CELLS_LISTED); i++) {
        buffer_printf(out, " (%d,%d)", (int)witness->cells[i].row, (int)witness->cells[i].column);
    }
    if (witness->length > CELLS_LISTED) {
        buffer_add_char(out, ' ');
        buffer_add_message(out, language,
                           MESSAGE(&msg_choice_more, NUMBER(witness->length - CELLS_LISTED)));
    }
}

static struct argument printed(bool present, int64_t number) {
    return present ? NUMBER(number) : WORDS(&msg_picture_no_answer);
}

static struct message judge_choice(const struct solution *best, const struct replay *yours) {
    const struct argument answer = printed(best->has_answer, best->answer);
    const struct argument score = printed(yours->has_score, yours->score);
    if (yours->objection.text) {
        return MESSAGE(&msg_picture_choice_illegal, answer);
    }
    return yours->has_score == best->has_answer && yours->score == best->answer
               ? MESSAGE(&msg_picture_choice_best, score)
               : MESSAGE(&msg_picture_choice_worse, score, answer);
}

struct message wording_conclusion(const struct explanation *explanation) {
    const struct argument right = printed(explanation->right.has_answer, explanation->right.answer);
    const struct argument wrong = printed(explanation->wrong.has_answer, explanation->wrong.answer);
    if (explanation->comparison == COMPARE_NOTHING) {
        return MESSAGE(&msg_picture_answer, right);
    }
    if (explanation->comparison == COMPARE_CHOICES) {
        return judge_choice(&explanation->right, &explanation->tracks[1].replay);
    }
    return explanation_answers_differ(explanation)
               ? MESSAGE(&msg_picture_wrong_answer, right, wrong)
               : MESSAGE(&msg_picture_same_answer, right);
}
