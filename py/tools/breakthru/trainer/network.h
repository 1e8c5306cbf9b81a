// The evaluation, and its slope for training. The twin of the engine's evaluation.py and network.py.
#pragma once
#include "board.h"
#include <math.h>
#include <string.h>

// In logits, for each side to move. The first half of the units count for the mover, and the rest against.
typedef float Weights[2][MAPS][SQUARES][UNITS];

typedef int16_t Units __attribute__((vector_size(2 * UNITS)));
typedef Units Row[VIEWS];
// Left to itself, the compiler vectorises across the inputs, which is several times slower.
typedef float Floats __attribute__((vector_size(64), aligned(4), may_alias));
enum { PARTS = UNITS * sizeof(float) / sizeof(Floats) };

typedef struct {
    Set planes[PLANES];
    Row sums;
} Reading;

typedef struct {
    Row rows[2][MAPS][SQUARES];
    Reading last[2][SQUARES];
} Network;

static inline void find_planes(const Position *p, Set *planes) {
    Set escorts = p->escorts, destroyers = p->destroyers, ships = small_ships(p), refuges = refuges_of(p), exits = 0;
    Set gold_cover = attacks(escorts), silver_cover = attacks(destroyers);
    EACH (refuge, refuges)
        if (!(crossing_lane(p->flagship, refuge, 0) & ships) || !(crossing_lane(p->flagship, refuge, 1) & ships))
            exits |= BIT[refuge];
    Set found[PLANES] = {
        escorts,
        destroyers,
        escorts & gold_cover,
        destroyers & silver_cover,
        escorts & silver_cover,
        destroyers & gold_cover,
        escorts & silver_cover & ~gold_cover,
        destroyers & gold_cover & ~silver_cover,
        refuges,
        exits,
        fleet_reach(destroyers, EVERYWHERE ^ all_ships(p)) & NEAR[p->flagship],
    };
    memcpy(planes, found, sizeof found);
}

static void load_network(Network *network, const Weights weights) {
    for (int gold = 0; gold < 2; gold++)
        for (int square = 0; square < SQUARES; square++) {
            for (int map = 0; map < MAPS; map++)
                for (int view = 0; view < VIEWS; view++)
                    for (int unit = 0; unit < UNITS; unit++)
                        network->rows[gold][map][square][view][unit] = rintf(
                            weights[gold][map][SEEN_FROM[view][square]][unit] * POINTS_PER_LOGIT * STEPS_PER_POINT);
            Reading *reading = &network->last[gold][square];
            memset(reading->planes, 0, sizeof reading->planes);
            memcpy(reading->sums, network->rows[gold][MAPS - 1][square], sizeof reading->sums);
        }
}

static inline void add_row(Row sums, const Row row, bool subtracts) {
    for (int view = 0; view < VIEWS; view++) sums[view] += row[view] * (int16_t)(1 - 2 * subtracts);
}

static inline const Units *sums_for(Network *network, const Position *p) {
    Reading *reading = &network->last[p->gold][p->flagship];
    Set planes[PLANES];
    Row sums;
    find_planes(p, planes);
    for (int view = 0; view < VIEWS; view++) sums[view] = reading->sums[view];
    for (int plane = 0; plane < PLANES; plane++) {
        EACH (square, planes[plane] ^ reading->planes[plane]) {
            bool is_gone = (reading->planes[plane] & BIT[square]) != 0;
            add_row(sums, network->rows[p->gold][plane][OFFSET[p->flagship][square]], is_gone);
            if (plane < FLEETS) add_row(sums, network->rows[p->gold][PLANES + plane][square], is_gone);
        }
        reading->planes[plane] = planes[plane];
    }
    for (int view = 0; view < VIEWS; view++) reading->sums[view] = sums[view];
    return reading->sums;
}

// Adds up a row's lanes, where the sums are above zero, as the mover sees them.
static inline int weigh(const Row row, const Row sums) {
    Units units = {0};
    for (int view = 0; view < VIEWS; view++) units += row[view] & (sums[view] >= 0);
    int16_t total = 0, each[UNITS];
    memcpy(each, &units, sizeof each);
    for (int unit = 0; unit < UNITS / 2; unit++) total += each[unit] - each[unit + UNITS / 2];
    return total;
}

static inline int evaluate(Network *network, const Position *p) {
    const Units *sums = sums_for(network, p);
    return floorf((float)weigh(sums, sums) / STEPS_PER_POINT);
}

// What one more of the mover's ships on each of some squares would add to its score, to a first approximation.
static inline void find_slopes(Network *network, const Position *p, Set squares, float *slopes) {
    Position after = with_fleet(p, own_fleet(p));
    const Units *sums = sums_for(network, &after);
    int fleet = !p->gold;
    EACH (square, squares) {
        int steps = weigh(network->rows[after.gold][fleet][OFFSET[p->flagship][square]], sums) +
                    weigh(network->rows[after.gold][PLANES + fleet][square], sums);
        slopes[square] = (float)-steps / (STEPS_PER_POINT * POINTS_PER_LOGIT);
    }
}

static inline float share_of(float logits) { return 1 / (1 + expf(-logits)); }

// Adds the slope of the cross-entropy for one position, and returns the square of the error.
static float learn_from(const Weights weights, const Position *p, float target, Weights slope) {
    Set planes[PLANES];
    int maps[PLANES * SQUARES], squares[PLANES * SQUARES], inputs = 1;
    maps[0] = MAPS - 1, squares[0] = p->flagship;
    find_planes(p, planes);
    for (int plane = 0; plane < PLANES; plane++)
        EACH (square, planes[plane]) {
            maps[inputs] = plane, squares[inputs++] = OFFSET[p->flagship][square];
            if (plane < FLEETS) maps[inputs] = PLANES + plane, squares[inputs++] = square;
        }
    Floats sums[VIEWS][PARTS] = {0};
    for (int input = 0; input < inputs; input++)
        for (int view = 0; view < VIEWS; view++) {
            const Floats *row = (const Floats *)weights[p->gold][maps[input]][SEEN_FROM[view][squares[input]]];
            for (int part = 0; part < PARTS; part++) sums[view][part] += row[part];
        }
    float logits = 0, units[VIEWS][UNITS];
    memcpy(units, sums, sizeof units);
    for (int view = 0; view < VIEWS; view++)
        for (int unit = 0; unit < UNITS; unit++) logits += (unit < UNITS / 2 ? 1 : -1) * fmaxf(units[view][unit], 0);
    float error = share_of(logits) - target;
    for (int view = 0; view < VIEWS; view++)
        for (int unit = 0; unit < UNITS; unit++)
            units[view][unit] = units[view][unit] < 0 ? 0 : unit < UNITS / 2 ? error : -error;
    memcpy(sums, units, sizeof sums);
    for (int input = 0; input < inputs; input++)
        for (int view = 0; view < VIEWS; view++) {
            Floats *row = (Floats *)slope[p->gold][maps[input]][SEEN_FROM[view][squares[input]]];
            for (int part = 0; part < PARTS; part++) row[part] += sums[view][part];
        }
    return error * error;
}
