// Choosing a few pairs of slides, and learning which. The twin of the engine's slides.py and pairs.py.
#pragma once
#include "forcing.h"
#include "network.h"

// In logits, for each side and mark: arriving on a square that bears it, and leaving one. The two edges count as
// landmarks.
typedef float SlideWeights[2][MARKS][2];

typedef struct {
    Network network;
    SlideWeights slides;
} Player;

typedef struct {
    Set own, relevant, landmarks[LANDMARKS];
    float slopes[SQUARES];
    int worths[SQUARES];
} Survey;

static void find_landmarks(const Position *p, Set *landmarks) {
    Set own = side_of(p, p->gold), enemy = side_of(p, !p->gold), cover = attacks(own), danger = attacks(enemy);
    Set refuges = refuges_of(p), corners = DIAGONAL[p->flagship], kinds[4] = {0}, exits = 0, approaches = 0;
    for (int way = 0; way < 4; way++) {
        Set lane = LANES[p->flagship][way];
        int blockers = count(lane & p->destroyers), escorts = count(lane & p->escorts);
        if (blockers < 2) kinds[blockers ? 2 + (escorts > 0) : escorts > 1] |= lane;
    }
    EACH (refuge, refuges)
        for (int which = 0; which < 2; which++) {
            Set lane = crossing_lane(p->flagship, refuge, which), blockers = lane & small_ships(p);
            if (!blockers) exits |= lane, approaches |= DIAGONAL[refuge] | path(p->flagship, refuge);
            if (count(blockers) == 1) exits |= blockers;
        }
    Set found[LANDMARKS] = {
        cover,
        danger & cover,
        danger & ~cover,
        attacks(own & danger & ~cover),
        attacks(own & danger & cover),
        attacks(enemy & cover),
        kinds[0],
        kinds[1],
        kinds[2],
        kinds[3],
        attacks(kinds[2] & p->destroyers),
        exits,
        approaches,
        attacks(refuges),
        corners & ~attacks(p->escorts),
        corners & attacks(p->destroyers),
        EDGE,
        NEXT_TO_EDGE,
    };
    memcpy(landmarks, found, sizeof found);
}

// A weight as the engine reads it from its file.
static inline int points_of(float logits) { return lrintf(logits * POINTS_PER_SLIDE_LOGIT); }

static void make_survey(Player *player, const Position *p, Survey *survey) {
    Set own = survey->own = own_fleet(p);
    survey->relevant = own;
    EACH (origin, own) survey->relevant |= reach(origin, all_ships(p));
    find_landmarks(p, survey->landmarks);
    find_slopes(&player->network, p, survey->relevant, survey->slopes);
    float (*weights)[2] = player->slides[p->gold];
    EACH (square, survey->relevant) {
        bool leaves = own & BIT[square];
        int steps = POINTS_PER_LOGIT * STEPS_PER_POINT;
        int gain = points_of(weights[SLOPE][leaves]) * lrintf(survey->slopes[square] * steps);
        survey->worths[square] = points_of(weights[LANDMARKS + BEARING[p->flagship][square]][leaves]) +
                                 (gain < 0 ? gain - steps + 1 : gain) / steps; // Rounded down, as in Python.
    }
    for (int mark = 0; mark < LANDMARKS; mark++)
        EACH (square, survey->landmarks[mark] & survey->relevant)
            survey->worths[square] += points_of(weights[mark][!!(own & BIT[square])]);
}

// Adds the slope of a softmax over all slides, of which a turn played two.
static void learn_slides(Player *player, const Position *p, const Position *turn, SlideWeights slope) {
    Survey survey;
    make_survey(player, p, &survey);
    Set changed = small_ships(p) ^ small_ships(turn);
    float odds[SQUARES] = {0}, total = 0;
    EACH (origin, survey.own)
        EACH (target, reach(origin, all_ships(p))) {
            float each = expf((float)(survey.worths[origin] + survey.worths[target]) / POINTS_PER_SLIDE_LOGIT);
            odds[origin] += each, odds[target] += each, total += each;
        }
    if (count(changed & survey.relevant) != 4) return;
    EACH (square, survey.relevant) {
        bool leaves = survey.own & BIT[square];
        float error = 2 * odds[square] / total - !!(changed & BIT[square]);
        for (int mark = 0; mark < LANDMARKS; mark++)
            if (survey.landmarks[mark] & BIT[square]) slope[p->gold][mark][leaves] += error;
        slope[p->gold][LANDMARKS + BEARING[p->flagship][square]][leaves] += error;
        slope[p->gold][SLOPE][leaves] += error * survey.slopes[square];
    }
}

static inline bool can_slide_both(Set occupied, int origin, int target, int start, int end) {
    return (reach(origin, occupied) & BIT[target] && reach(start, occupied ^ BIT[origin] ^ BIT[target]) & BIT[end]) ||
           (reach(start, occupied) & BIT[end] && reach(origin, occupied ^ BIT[start] ^ BIT[end]) & BIT[target]);
}

static inline void add_pair_changing(Turns *turns, const Position *p, Set changed) {
    Set occupied = all_ships(p), origins = changed & own_fleet(p), targets = changed & ~occupied;
    if (count(origins) != 2 || count(targets) != 2) return;
    int origin = lowest(origins), start = highest(origins), target = lowest(targets), end = highest(targets);
    if (can_slide_both(occupied, origin, target, start, end) || can_slide_both(occupied, origin, end, start, target))
        add_turn(turns, with_fleet(p, own_fleet(p) ^ changed));
}

static int best_to(const Survey *survey, Set occupied, Set targets, int most, Slide *best) {
    Slide slides[MOST_SLIDES];
    int size = 0;
    for (int at = slides_to(targets, survey->own, occupied, slides); at--;) {
        slides[at].worth = survey->worths[slides[at].origin] + survey->worths[slides[at].target];
        size = keep_best(best, size, most, slides[at]);
    }
    return size;
}

static int best_slides(const Survey *survey, Set occupied, int most, int repeats, Slide *best) {
    Slide ranked[MOST_SLIDES], own[MOST_SLIDES];
    int size = 0, kept = 0, arrivals[SQUARES] = {0};
    EACH (origin, survey->own) {
        int own_size = 0;
        EACH (target, reach(origin, occupied)) {
            // Of one ship's equal slides the engine prefers those along the rank, and then the lower square.
            int merit = (2 * survey->worths[target] + (target / SIZE == origin / SIZE)) * SQUARES - target;
            own_size = keep_best(own, own_size, repeats, (Slide){merit, origin, target});
        }
        for (int at = 0; at < own_size; at++) {
            own[at].worth = survey->worths[origin] + survey->worths[own[at].target];
            size = keep_best(ranked, size, MOST_SLIDES, own[at]);
        }
    }
    for (int at = 0; at < size && kept < most; at++)
        if (++arrivals[ranked[at].target] <= repeats) best[kept++] = ranked[at];
    return kept;
}

typedef struct {
    Set exposed;
    int size;
    struct Couple {
        long order;
        Slide one, other;
    } at[2 * MOST_TURNS];
} Couples;

static inline void couple(Couples *couples, Slide one, const Slide *others, int size) {
    for (const Slide *other = others; other < others + size; other++) {
        if (one.origin == other->origin || one.target == other->target) continue;
        int bonus = (BIT[one.target] | BIT[other->target]) & couples->exposed ? BACKED_ATTACK_BONUS : SUPPORT_BONUS;
        int worth = one.worth + other->worth + (DIAGONAL[one.target] & BIT[other->target] ? bonus : 0);
        long order = order_of((Slide){worth, one.origin, one.target}) * SQUARES * SQUARES;
        couples->at[couples->size++] = (struct Couple){order + other->origin * SQUARES + other->target, one, *other};
    }
}

static void add_likely_pairs(Turns *turns, Player *player, const Position *p, int wanted) {
    Set lanes[4], occupied = all_ships(p);
    int open = p->gold ? 0 : open_lanes(p->flagship, small_ships(p), lanes), breadth = 3 + (int)sqrtf(5 * wanted);
    if (open > 2) return;
    Survey survey;
    Couples couples;
    Slide firsts[MOST_SLIDES], seconds[MOST_SLIDES];
    make_survey(player, p, &survey);
    couples.size = 0, couples.exposed = attacks(side_of(p, !p->gold)) & ~attacks(side_of(p, p->gold));
    int size = open == 2 ? best_to(&survey, occupied, lanes[1], breadth, seconds)
                         : best_slides(&survey, occupied, breadth, 2 + wanted / 30, seconds);
    if (open)
        for (int at = best_to(&survey, occupied, lanes[0], open == 2 ? breadth : breadth / 2, firsts); at--;)
            couple(&couples, firsts[at], seconds, size);
    else
        for (int at = 0; at < size; at++) couple(&couples, seconds[at], seconds + at + 1, size - at - 1);
    if (open < 2)
        for (int at =
                 best_to(&survey, occupied, couples.exposed & (open ? lanes[0] : survey.relevant), breadth / 2, firsts);
             at--;)
            couple(&couples, firsts[at], seconds, best_to(&survey, occupied, DIAGONAL[firsts[at].target], 2, seconds));
    for (int goal = turns->size + wanted; turns->size < goal && couples.size;) {
        struct Couple *top = couples.at;
        for (int at = 1; at < couples.size; at++)
            if (couples.at[at].order > top->order) top = &couples.at[at];
        Slide one = top->one, other = top->other;
        *top = couples.at[--couples.size];
        if (can_slide_both(occupied, one.origin, one.target, other.origin, other.target))
            add_turn(turns, with_fleet(p, survey.own ^ BIT[one.origin] ^ BIT[one.target] ^ BIT[other.origin] ^
                                              BIT[other.target]));
    }
}
