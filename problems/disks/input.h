/* What the input holds, and how large it may be. */
#ifndef GRIDLAB_DISKS_INPUT_H
#define GRIDLAB_DISKS_INPUT_H

enum { JUDGE_SIZE_MAX = 50, JUDGE_NUMBER_MAX = 1000 };
enum { RINGS_MAX = 500, PLACES_MAX = 500, TURNS_MAX = 5000, NUMBER_MAX = 10000 };

/* The numbers of a turn's line. */
enum { TURN_X, TURN_D, TURN_K };

#endif
