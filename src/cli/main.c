#include "cli/arguments.h"
#include "cli/help.h"

int main(int count, char **words) {
    struct invocation invocation;
    const struct command *command = NULL;
    const enum exit_code code = arguments_parse(count, words, &invocation, &command);
    if (code != EXIT_DONE) {
        return (int)code;
    }
    if (invocation.option[OPTION_VERSION].given) {
        return (int)help_version(&invocation);
    }
    if (!command || invocation.option[OPTION_HELP].given) {
        return (int)help_show(&invocation, command);
    }
    return (int)command->run(&invocation);
}
