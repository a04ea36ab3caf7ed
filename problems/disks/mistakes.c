/* What each mistake is called, and which variant is which. rules.c acts them out. */
#include "disks/mistakes.h"

#include "disks/mistake_messages.h"

/* The inner neighbour is left out where it cannot matter: it was scanned first, and is gone if it
 * had a match. */
const struct hasty_scan disks_hasty_scans[HASTY_SCANS] = {
    {{"NO"}, ERASES_FIRST_PAIR},      {{"ON"}, ERASES_FIRST_PAIR},
    {{"NOP"}, ERASES_FIRST_PAIR},     {{"NPO"}, ERASES_FIRST_PAIR},
    {{"ONP"}, ERASES_FIRST_PAIR},     {{"OPN"}, ERASES_FIRST_PAIR},
    {{"PNO"}, ERASES_FIRST_PAIR},     {{"PON"}, ERASES_FIRST_PAIR},
    {{"N", "O"}, ERASES_FIRST_PAIR},  {{"O", "N"}, ERASES_FIRST_PAIR},
    {{"P", "O"}, ERASES_FIRST_PAIR},  {{"NO"}, ERASES_ALL_NEIGHBOURS},
    {{"NOP"}, ERASES_ALL_NEIGHBOURS}, {{"NOPI"}, ERASES_ITSELF},
};

static struct message describe_not_closed(int32_t variant) {
    return PHRASE(variant == NEITHER_END_LOOKS ? &msg_disks_neither_end : &msg_disks_one_end);
}

static struct message describe_hasty_scan(int32_t variant) {
    switch (disks_hasty_scans[variant].erases) {
    case ERASES_FIRST_PAIR:
        return PHRASE(&msg_disks_erases_first_pair);
    case ERASES_ALL_NEIGHBOURS:
        return PHRASE(&msg_disks_erases_all_neighbours);
    default:
        return PHRASE(&msg_disks_erases_itself);
    }
}

const struct mistake disks_mistakes[DISKS_MISTAKES] = {
    [MULTIPLES_DOUBLED] = {"multiples-doubled", MISTAKE_IN_RULES, &msg_disks_multiples_doubled,
                           &msg_disks_multiples_fix, 1, NULL, NULL},
    [INTEGER_MEAN] = {"integer-mean", MISTAKE_IN_RULES, &msg_disks_integer_mean,
                      &msg_disks_integer_mean_fix, 1, NULL, NULL},
    [RING_NOT_CLOSED] = {"ring-not-closed", MISTAKE_IN_RULES, &msg_disks_ring_not_closed,
                         &msg_disks_ring_not_closed_fix, NOT_CLOSED_VARIANTS, NULL,
                         describe_not_closed},
    [ERASED_WHILE_SCANNING] = {"erased-while-scanning", MISTAKE_IN_RULES,
                               &msg_disks_erased_while_scanning,
                               &msg_disks_erased_while_scanning_fix, HASTY_SCANS, NULL,
                               describe_hasty_scan},
    [ONE_RING_TURNED] = {"one-ring-turned", MISTAKE_IN_RULES, &msg_disks_one_ring_turned,
                         &msg_disks_multiples_fix, 1, NULL, NULL},
    [RINGS_FROM_ZERO] = {"rings-from-zero", MISTAKE_IN_RULES, &msg_disks_rings_from_zero,
                         &msg_disks_multiples_fix, 1, NULL, NULL},
    [TURNS_WRONG_WAY] = {"turns-wrong-way", MISTAKE_IN_RULES, &msg_disks_turns_wrong_way,
                         &msg_disks_turns_wrong_way_fix, 1, NULL, NULL},
    [OUTER_TOUCHES_INNER] = {"outer-touches-inner", MISTAKE_IN_RULES,
                             &msg_disks_outer_touches_inner, &msg_disks_outer_touches_inner_fix,
                             TOUCHES_VARIANTS, NULL, NULL},
    [BLANKS_MATCH] = {"blanks-match", MISTAKE_IN_RULES, &msg_disks_blanks_match,
                      &msg_disks_blanks_fix, 1, NULL, NULL},
    [ALWAYS_ADJUSTS] = {"always-adjusts", MISTAKE_IN_RULES, &msg_disks_always_adjusts,
                        &msg_disks_always_adjusts_fix, 1, NULL, NULL},
    [MEAN_COUNTS_BLANKS] = {"mean-counts-blanks", MISTAKE_IN_RULES, &msg_disks_mean_counts_blanks,
                            &msg_disks_blanks_fix, 1, NULL, NULL},
    [BLANKS_ADJUSTED] = {"blanks-adjusted", MISTAKE_IN_RULES, &msg_disks_blanks_adjusted,
                         &msg_disks_blanks_fix, 1, NULL, NULL},
    [ADJUSTED_TWICE] = {"adjusted-twice", MISTAKE_IN_RULES, &msg_disks_adjusted_twice,
                        &msg_disks_adjusted_twice_fix, 1, NULL, NULL},
};
