#include "lab3/fast/rooms.h"

/* Floods the room of a virus that is still dry. */
static bool room_has_target(struct flood *flood, int32_t place) {
    uint64_t targets = 0;
    flood_start(flood, &place, 1);
    do {
        for (int32_t i = 0; i < flood->front_size; i++) {
            targets |= flood->front[i].bits & flood->map->targets[flood->front[i].tile];
        }
    } while (flood_step(flood));
    return targets != 0;
}

int32_t rooms_pick_viruses(struct flood *flood, struct column_set *viruses) {
    int32_t rooms = 0;
    flood_clear(flood);
    for (int32_t virus = 0; virus < flood->map->virus_count && !flood->pace.stopped; virus++) {
        const int32_t place = flood->map->virus_places[virus];
        if ((flood->dry[place / TILE_CELLS] & place_bit(place)) && room_has_target(flood, place)) {
            column_set_add(viruses, virus);
            rooms++;
        }
    }
    return rooms;
}
