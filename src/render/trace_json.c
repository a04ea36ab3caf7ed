/* Jansson writes all but the events. Those are numbers and ids alone, and there can be millions:
 * as a tree they would take twenty times the memory of their text. */
#include "render/trace_json.h"

#include "render/scene.h"
#include "render/wording.h"

static const char TONES[TONE_COUNT][8] = {
    [TONE_PLAIN] = "plain",     [TONE_SOLID] = "solid",   [TONE_SOURCE] = "source",
    [TONE_DORMANT] = "dormant", [TONE_SPREAD] = "spread", [TONE_CHOSEN] = "chosen",
    [TONE_GOOD] = "good",       [TONE_BAD] = "bad",       [TONE_PIECE] = "piece",
};
static const char COMPARISONS[][9] = {[COMPARE_NOTHING] = "none",
                                      [COMPARE_CHOICES] = "choices",
                                      [COMPARE_RULES] = "rules",
                                      [COMPARE_SEARCHES] = "searches"};
static const char EVENT_KEYS[][6] = {
    [EVENT_SET] = "cells", [EVENT_MOVE] = "moves", [EVENT_MARK] = "marks"};

static int add_dumped(const char *bytes, size_t size, void *out) {
    buffer_add(out, bytes, size);
    return 0;
}

/* Opens an object with these members, which it frees. More may follow, each after a comma. */
static void open_object(struct buffer *out, json_t *members) {
    buffer_add_char(out, '{');
    if (!members || json_dump_callback(members, add_dumped, out, JSON_COMPACT | JSON_EMBED) != 0) {
        out->failed = true;
    }
    json_decref(members);
}

static void add_item(struct buffer *out, char before, int64_t number) {
    buffer_add_char(out, before);
    buffer_add_number(out, number);
}

static void add_event(struct buffer *out, const gridlab_problem *problem,
                      const struct event *event) {
    add_item(out, '[', event->cell.row);
    add_item(out, ',', event->cell.column);
    if (event->kind == EVENT_MOVE) {
        add_item(out, ',', event->to.row);
        add_item(out, ',', event->to.column);
    } else {
        const struct face face = event->face;
        if (event->kind == EVENT_SET) {
            buffer_add_string(out, ",\"");
            buffer_add_string(out, problem->looks[face.look].id);
            buffer_add_char(out, '"');
        }
        if (face.numbered) {
            add_item(out, ',', face.number);
        }
        if (face.arrow != ARROW_NONE) {
            buffer_add_string(out, face.numbered ? "" : ",null");
            add_item(out, ',', face.arrow);
        }
    }
    buffer_add_char(out, ']');
}

static void add_events(struct buffer *out, const gridlab_problem *problem, struct events events,
                       enum event_kind kind) {
    buffer_printf(out, ",\"%s\":[", EVENT_KEYS[kind]);
    const char *separator = "";
    for (const struct event *event = events.begin; event < events.end; event++) {
        if (event->kind == kind) {
            buffer_add_string(out, separator);
            add_event(out, problem, event);
            separator = ",";
        }
    }
    buffer_add_char(out, ']');
}

static void add_steps(struct buffer *out, gridlab_language language, const gridlab_problem *problem,
                      const struct trace *trace) {
    buffer_add_string(out, ",\"steps\":[");
    for (size_t i = 0; i < trace->step_count; i++) {
        const struct step *step = &trace->steps[i];
        buffer_add_string(out, i > 0 ? "," : "");
        open_object(out, json_pack("{ss so sb so}", "id", step->caption.text->id, "caption",
                                   json_from_message(language, step->caption), "key",
                                   step->weight == STEP_KEY, "score",
                                   json_from_optional(step->scored, step->score)));
        const struct events events = trace_step_events(trace, i);
        add_events(out, problem, events, EVENT_SET);
        add_events(out, problem, events, EVENT_MOVE);
        add_events(out, problem, events, EVENT_MARK);
        buffer_add_char(out, '}');
    }
    buffer_add_char(out, ']');
}

static json_t *track_members(gridlab_language language, const struct explanation *explanation,
                             int32_t index) {
    const struct track *track = &explanation->tracks[index];
    const struct message objection = track->replay.objection;
    return json_pack("{ss so so so sb}", "title",
                     wording_track_title(explanation, index)->in[language], "witness",
                     json_from_cells(track->witness.cells, track->witness.length), "score",
                     json_from_optional(track->replay.has_score, track->replay.score), "objection",
                     objection.text ? json_pack("{ss so}", "id", objection.text->id, "message",
                                                json_from_message(language, objection))
                                    : json_null(),
                     "complete", !track->trace.too_long);
}

static json_t *looks_of(gridlab_language language, const gridlab_problem *problem) {
    json_t *looks = json_array();
    for (int32_t i = 0; i < problem->look_count; i++) {
        const struct look *look = &problem->looks[i];
        looks = json_append(looks, json_pack("{ss ss ss ss#}", "id", look->id, "name",
                                             look->name->in[language], "tone", TONES[look->tone],
                                             "symbol", &look->symbol, look->symbol != ' '));
    }
    return looks;
}

static json_t *explanation_members(gridlab_language language,
                                   const struct explanation *explanation) {
    const gridlab_problem *problem = explanation->problem;
    const struct solution *right = &explanation->right;
    return json_pack(
        "{si si ss so so ss si si ss so ss so}", "schema", JSON_SCHEMA, "problem", problem->number,
        "status", right->outcome == GRIDLAB_OPTIMAL ? "optimal" : "impossible", "answer",
        json_from_optional(right->has_answer, right->answer), "witness",
        json_from_cells(right->witness.cells, right->witness.length), "score_name",
        problem->score_name->in[language], "rows", explanation->instance->rows, "columns",
        explanation->instance->columns, "layout",
        problem->layout == LAYOUT_RINGS ? "rings" : "grid", "looks", looks_of(language, problem),
        "comparison", COMPARISONS[explanation->comparison], "first_difference",
        json_from_optional(explanation->diverges, (int64_t)explanation->divergence));
}

void trace_json_add(struct buffer *out, gridlab_language language,
                    const struct explanation *explanation, json_t *extra) {
    json_t *members = explanation_members(language, explanation);
    out->failed |= json_object_update(members, extra) != 0;
    json_decref(extra);
    open_object(out, members);
    buffer_add_string(out, ",\"tracks\":[");
    for (int32_t i = 0; i < explanation->track_count; i++) {
        buffer_add_string(out, i > 0 ? "," : "");
        open_object(out, track_members(language, explanation, i));
        add_steps(out, language, explanation->problem, &explanation->tracks[i].trace);
        buffer_add_char(out, '}');
    }
    buffer_add_string(out, "]}\n");
}
