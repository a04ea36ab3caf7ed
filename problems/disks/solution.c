/* BOJ 17822, Spinning Disks. An erased number is kept as 0. */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { SIZE_LIMIT = 50, ERASED = 0 };

static int rings, places;
static int disk[SIZE_LIMIT][SIZE_LIMIT];

static void rotate(int ring, int clockwise) {
    int before[SIZE_LIMIT];
    memcpy(before, disk[ring], sizeof before);
    for (int place = 0; place < places; place++) {
        disk[ring][(place + clockwise) % places] = before[place];
    }
}

/* Compares in a copy, so that erasing one pair cannot hide the next. Says whether it erased. */
static bool erase_equal_neighbours(void) {
    int before[SIZE_LIMIT][SIZE_LIMIT];
    memcpy(before, disk, sizeof before);
    bool erased = false;
    for (int ring = 0; ring < rings; ring++) {
        for (int place = 0; place < places; place++) {
            int number = before[ring][place];
            int next = (place + 1) % places;
            if (number != ERASED && number == before[ring][next]) {
                disk[ring][place] = disk[ring][next] = ERASED;
                erased = true;
            }
            if (number != ERASED && ring + 1 < rings && number == before[ring + 1][place]) {
                disk[ring][place] = disk[ring + 1][place] = ERASED;
                erased = true;
            }
        }
    }
    return erased;
}

static int add_up(int *count) {
    int sum = 0;
    *count = 0;
    for (int ring = 0; ring < rings; ring++) {
        for (int place = 0; place < places; place++) {
            sum += disk[ring][place];
            *count += disk[ring][place] != ERASED;
        }
    }
    return sum;
}

/* Comparing number * count with the sum is exact, and never divides by zero. */
static void adjust(void) {
    int count;
    int sum = add_up(&count);
    for (int ring = 0; ring < rings; ring++) {
        for (int place = 0; place < places; place++) {
            int *number = &disk[ring][place];
            if (*number * count > sum) {
                (*number)--;
            } else if (*number != ERASED && *number * count < sum) {
                (*number)++;
            }
        }
    }
}

int main(void) {
    int turns;
    if (scanf("%d %d %d", &rings, &places, &turns) != 3) {
        return 1;
    }
    for (int ring = 0; ring < rings; ring++) {
        for (int place = 0; place < places; place++) {
            if (scanf("%d", &disk[ring][place]) != 1) {
                return 1;
            }
        }
    }
    for (int x, d, k; turns > 0 && scanf("%d %d %d", &x, &d, &k) == 3; turns--) {
        for (int number = x; number <= rings; number += x) {
            rotate(number - 1, d == 0 ? k : places - k);
        }
        if (!erase_equal_neighbours()) {
            adjust();
        }
    }
    int count;
    printf("%d\n", add_up(&count));
    return 0;
}
