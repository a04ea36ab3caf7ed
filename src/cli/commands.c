#include "cli/commands.h"

#include "cli/help_messages.h"

const struct command commands[COMMANDS] = {
    [COMMAND_LIST] = {"list", "", &msg_help_list, "list", .run = command_list},
    [COMMAND_SHOW] = {"show", "PROBLEM", &msg_help_show, "show 17142 --approach",
                      .run = command_show, .takes_problem = true},
    [COMMAND_SOLVE] = {"solve", "PROBLEM [FILE]", &msg_help_solve, "solve 17142 board.txt",
                       .run = command_solve, .operand = OPERAND_OPTIONAL, .takes_problem = true,
                       .takes_problem_option = true},
    [COMMAND_EXPLAIN] = {"explain", "PROBLEM [FILE]", &msg_help_explain,
                         "explain 17142 board.txt --html board.html", .run = command_explain,
                         .operand = OPERAND_OPTIONAL, .takes_problem = true,
                         .takes_problem_option = true},
    [COMMAND_CHECK] = {"check", "PROBLEM (SOURCE | FOLDER | -- COMMAND...)", &msg_help_check,
                       "check 17142 my.py", .run = command_check, .operand = OPERAND_REQUIRED,
                       .takes_problem = true, .takes_program = true},
    [COMMAND_STRESS] = {"stress", "SOURCE --reference SOURCE --generator SOURCE", &msg_help_stress,
                        "stress my.cpp --reference slow.py --generator gen.py",
                        .run = command_stress, .operand = OPERAND_REQUIRED, .takes_program = true},
    [COMMAND_VALIDATE] = {"validate", "PROBLEM [FILE]", &msg_help_validate,
                          "validate 17142 board.txt", .run = command_validate,
                          .operand = OPERAND_OPTIONAL, .takes_problem = true,
                          .takes_problem_option = true},
    [COMMAND_GEN] = {"gen", "PROBLEM", &msg_help_gen, "gen 17142 --seed 7 --size 10",
                     .run = command_gen, .takes_problem = true, .takes_problem_option = true},
    [COMMAND_EXPORT] = {"export", "PROBLEM FOLDER", &msg_help_export, "export 17142 tests",
                        .run = command_export, .operand = OPERAND_REQUIRED, .takes_problem = true},
    [COMMAND_COMPLETION] = {"completion", "", &msg_help_completion, "completion",
                            .run = command_completion},
    [COMMAND_MANUAL] = {"manual", "", &msg_help_manual, "manual | man -l -", .run = command_manual},
};
