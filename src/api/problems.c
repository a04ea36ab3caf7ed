/* The public functions about problems. */
#include "api/registry.h"

const char *gridlab_version(void) {
    return GRIDLAB_VERSION;
}

const gridlab_problem *gridlab_problem_at(size_t index) {
    for (size_t i = 0; problem_registry[i]; i++) {
        if (i == index) {
            return problem_registry[i];
        }
    }
    return NULL;
}

static const char *skip_separators(const char *name) {
    while (*name == ' ' || *name == '-' || *name == '_') {
        name++;
    }
    return name;
}

static int lower_case(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

static bool same_name(const char *a, const char *b) {
    for (;; a++, b++) {
        a = skip_separators(a);
        b = skip_separators(b);
        if (lower_case(*a) != lower_case(*b)) {
            return false;
        }
        if (!*a) {
            return true;
        }
    }
}

static bool is_number(const char *name, int32_t number) {
    int64_t value = 0;
    for (; *name >= '0' && *name <= '9' && value <= number; name++) {
        value = value * 10 + (*name - '0');
    }
    return !*name && value == number;
}

const gridlab_problem *gridlab_problem_find(const char *name) {
    for (size_t i = 0; name && *name && problem_registry[i]; i++) {
        const gridlab_problem *problem = problem_registry[i];
        if (is_number(name, problem->number) || same_name(name, problem->name) ||
            same_name(name, problem->title->in[GRIDLAB_KOREAN]) ||
            same_name(name, problem->title->in[GRIDLAB_ENGLISH])) {
            return problem;
        }
    }
    return NULL;
}

int32_t gridlab_problem_number(const gridlab_problem *problem) {
    return problem->number;
}

const char *gridlab_problem_name(const gridlab_problem *problem) {
    return problem->name;
}

const char *gridlab_problem_title(const gridlab_problem *problem, gridlab_language language) {
    return problem->title->in[language == GRIDLAB_KOREAN ? GRIDLAB_KOREAN : GRIDLAB_ENGLISH];
}
