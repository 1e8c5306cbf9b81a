// Fleets as 121-bit sets. The twin of the engine's board.py and zones.py.
#pragma once
#include "constants.h" // Written by constants.py, from the engine's own.
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

enum { SQUARES = SIZE * SIZE, VIEWS = 8 };
typedef unsigned __int128 Set;
typedef struct {
    Set escorts, destroyers;
    int flagship, gold;
} Position;

static Set BIT[SQUARES], DIAGONAL[SQUARES], NEAR[SQUARES], LANES[SQUARES][4];
static Set EVERYWHERE, EDGE, NEXT_TO_EDGE, OFF_LEFT, OFF_RIGHT;
static uint8_t OFFSET[SQUARES][SQUARES], BEARING[SQUARES][SQUARES], DISTANCE[SQUARES][SQUARES],
    SEEN_FROM[VIEWS][SQUARES];

static inline int max(int a, int b) { return a > b ? a : b; }
static inline int min(int a, int b) { return a < b ? a : b; }
static inline int count(Set set) { return __builtin_popcountll(set) + __builtin_popcountll(set >> 64); }
static inline int lowest(Set set) { return (uint64_t)set ? __builtin_ctzll(set) : 64 + __builtin_ctzll(set >> 64); }
static inline int highest(Set set) { return set >> 64 ? 127 - __builtin_clzll(set >> 64) : 63 - __builtin_clzll(set); }

#define EACH(square, set)                                                                                              \
    for (Set left_ = (set), once_ = 1; once_; once_ = 0)                                                               \
        for (int square; left_ && (square = lowest(left_), true); left_ &= left_ - 1)

__attribute__((constructor)) static void make_tables(void) {
    for (int square = 0; square < SQUARES; square++) BIT[square] = (Set)1 << square;
    EVERYWHERE = (BIT[SQUARES - 1] << 1) - 1;
    for (int from = 0; from < SQUARES; from++) {
        int file = from % SIZE, rank = from / SIZE, ring = max(abs(file - FARTHEST), abs(rank - FARTHEST));
        if (ring == FARTHEST) EDGE |= BIT[from];
        if (ring == FARTHEST - 1) NEXT_TO_EDGE |= BIT[from];
        if (file > 0) OFF_LEFT |= BIT[from];
        if (file < SIZE - 1) OFF_RIGHT |= BIT[from];
        for (int view = 0; view < VIEWS; view++) {
            int x = view & 1 ? SIZE - 1 - file : file, y = view & 2 ? SIZE - 1 - rank : rank;
            SEEN_FROM[view][from] = view & 4 ? x * SIZE + y : y * SIZE + x;
        }
        for (int to = 0; to < SQUARES; to++) {
            int x = max(-FARTHEST, min(FARTHEST, to % SIZE - file)),
                y = max(-FARTHEST, min(FARTHEST, to / SIZE - rank));
            int far = max(abs(x), abs(y)), near = min(abs(x), abs(y));
            OFFSET[from][to] = HOME + y * SIZE + x;
            BEARING[from][to] = far * (far + 1) / 2 + near;
            DISTANCE[from][to] = far;
            if (far == 1 && near == 1) DIAGONAL[from] |= BIT[to];
            if (far == 1 || far == 2) NEAR[from] |= BIT[to];
            if (far && !near) LANES[from][y > 0 ? 0 : x > 0 ? 1 : y < 0 ? 2 : 3] |= BIT[to];
        }
    }
}

static inline uint64_t next_random(uint64_t *seed) {
    uint64_t bits = *seed += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

static inline uint64_t key_of(const Position *p) {
    uint64_t key = 2 * p->flagship + p->gold,
             words[] = {p->escorts, p->escorts >> 64, p->destroyers, p->destroyers >> 64};
    for (int at = 0; at < 4; at++) key = next_random(&key) ^ words[at];
    return next_random(&key);
}

static inline Set sight(int square, Set occupied) {
    Set seen = 0;
    for (int way = 0; way < 2; way++) {
        Set rising = LANES[square][way], falling = LANES[square][way + 2], ahead = rising & occupied;
        seen |= (rising & (ahead ^ (ahead - 1))) | (falling & -BIT[highest((falling & occupied) | 1)]);
    }
    return seen;
}

static inline Set reach(int square, Set occupied) { return sight(square, occupied) & ~occupied; }
static inline Set path(int origin, int target) {
    return (sight(origin, BIT[target]) & sight(target, BIT[origin])) | BIT[target];
}

static inline Set attacks(Set ships) {
    Set beside = (ships & OFF_LEFT) >> 1 | (ships & OFF_RIGHT) << 1;
    return (beside << SIZE | beside >> SIZE) & EVERYWHERE;
}

static inline Set fleet_reach(Set ships, Set water) {
    Set reached = 0;
    for (int across = 0; across < 2; across++) {
        int step = across ? 1 : SIZE;
        Set open = across ? water & OFF_LEFT : water, spread = ships | (ships << step & open),
            wide = open & open << step;
        spread |= spread << 2 * step & wide;
        reached |= spread | (spread << 4 * step & wide & wide << 2 * step);
        open = across ? water & OFF_RIGHT : water, spread = ships | (ships >> step & open), wide = open & open >> step;
        spread |= spread >> 2 * step & wide;
        reached |= spread | (spread >> 4 * step & wide & wide >> 2 * step);
    }
    return reached & water;
}

static inline int open_lanes(int square, Set ships, Set *lanes) {
    int found = 0;
    for (int way = 0; way < 4; way++)
        if (!(LANES[square][way] & ships)) lanes[found++] = LANES[square][way];
    return found;
}

static inline int lanes_open(int square, Set ships) { return open_lanes(square, ships, (Set[4]){0}); }
static inline Set small_ships(const Position *p) { return p->escorts | p->destroyers; }
static inline Set all_ships(const Position *p) { return small_ships(p) | BIT[p->flagship]; }
static inline Set own_fleet(const Position *p) { return p->gold ? p->escorts : p->destroyers; }
static inline Set side_of(const Position *p, bool gold) { return gold ? p->escorts | BIT[p->flagship] : p->destroyers; }
static inline Set attackers(const Position *p) { return DIAGONAL[p->flagship] & p->destroyers; }
static inline Set refuges_of(const Position *p) { return reach(p->flagship, small_ships(p)) & ~attacks(p->destroyers); }
static inline bool is_threatened(const Position *p) {
    return p->gold ? attackers(p) != 0 : lanes_open(p->flagship, small_ships(p)) > 0;
}

static inline bool wins_at_once(const Position *p) {
    return p->gold ? lanes_open(p->flagship, small_ships(p)) || attackers(p) & EDGE : attackers(p) != 0;
}

// One of the two lanes that lead off at right angles from a square of the flagship's rank or file.
static inline Set crossing_lane(int flagship, int square, int which) {
    return LANES[square][2 * which + (square % SIZE == flagship % SIZE)];
}

static inline Position with_fleet(const Position *p, Set fleet) {
    return (Position){p->gold ? fleet : p->escorts, p->gold ? p->destroyers : fleet, p->flagship, !p->gold};
}

static inline bool is_capture(const Position *before, const Position *after) {
    return before->gold ? before->destroyers != after->destroyers : before->escorts != after->escorts;
}

static inline bool is_same(const Position *a, const Position *b) {
    return a->escorts == b->escorts && a->destroyers == b->destroyers && a->flagship == b->flagship;
}
