/* Time that never goes back. */
#ifndef GRIDLAB_BASE_CLOCK_H
#define GRIDLAB_BASE_CLOCK_H

/* Seconds since some fixed moment. */
double clock_seconds(void);

#endif
