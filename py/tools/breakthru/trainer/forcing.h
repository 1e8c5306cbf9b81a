// Forcing turns and the answers to them. The twin of the engine's forcing.py.
#pragma once
#include "board.h"

enum { MOST_SLIDES = 400, MOST_TURNS = 1024 };
typedef struct {
    int worth, origin, target;
} Slide;
typedef struct {
    int size;
    Position at[MOST_TURNS];
} Turns;

// The engine sorts slides as tuples, so their squares break a tie.
static inline long order_of(Slide slide) {
    return ((long)slide.worth * SQUARES + slide.origin) * SQUARES + slide.target;
}

// Keeps a list of the best few, best first, and returns its new size.
static inline int keep_best(Slide *best, int size, int most, Slide slide) {
    if (size == most && order_of(slide) <= order_of(best[size - 1])) return size;
    int at = size == most ? size - 1 : size++;
    for (; at && order_of(best[at - 1]) < order_of(slide); at--) best[at] = best[at - 1];
    best[at] = slide;
    return size;
}

static inline int slides_to(Set targets, Set ships, Set occupied, Slide *slides) {
    int size = 0;
    EACH (target, targets & ~occupied)
        EACH (origin, sight(target, occupied) & ships) slides[size++] = (Slide){0, origin, target};
    return size;
}

static inline void add_turn(Turns *turns, Position turn) {
    if (wins_at_once(&turn) || turns->size == MOST_TURNS) return;
    for (int at = 0; at < turns->size; at++)
        if (is_same(&turns->at[at], &turn)) return;
    turns->at[turns->size++] = turn;
}

static inline void add_captures(Turns *turns, const Position *p, Set targets) {
    Set own = own_fleet(p), enemy = small_ships(p) ^ own, guarded = attacks(side_of(p, !p->gold));
    targets &= attacks(own) & enemy;
    for (int is_guarded = 0; is_guarded < 2; is_guarded++)
        EACH (target, targets & (is_guarded ? guarded : ~guarded))
            EACH (origin, DIAGONAL[target] & own) {
                Position turn = with_fleet(p, own ^ BIT[origin] ^ BIT[target]);
                *(p->gold ? &turn.destroyers : &turn.escorts) ^= BIT[target];
                add_turn(turns, turn);
            }
}

static inline void add_paying_captures(Turns *turns, const Position *p) {
    Set own = own_fleet(p), enemy = side_of(p, !p->gold), contacts = attacks(own) & enemy;
    Set targets = contacts & DIAGONAL[p->flagship];
    EACH (target, contacts)
        if (count(DIAGONAL[target] & own) > count(DIAGONAL[target] & enemy)) targets |= BIT[target];
    if (targets) add_captures(turns, p, targets);
}

static inline void add_flagship_runs(Turns *turns, const Position *p, int most, int least_lanes) {
    Slide best[MOST_SLIDES];
    int size = 0;
    EACH (prey, attackers(p) & ~attacks(p->destroyers))
        add_turn(turns, (Position){p->escorts, p->destroyers ^ BIT[prey], prey, false});
    EACH (target, refuges_of(p)) {
        int lanes = lanes_open(target, small_ships(p));
        int worth = 8 * lanes + count(p->escorts & NEAR[target]) - count(p->destroyers & NEAR[target]);
        if (lanes >= least_lanes) size = keep_best(best, size, most, (Slide){worth, p->flagship, target});
    }
    for (int at = 0; at < size; at++) add_turn(turns, (Position){p->escorts, p->destroyers, best[at].target, false});
}

static inline int ranked_blocks(const Position *p, Set lane, Slide *best) {
    Slide slides[MOST_SLIDES];
    Set cover = attacks(p->destroyers), danger = attacks(p->escorts);
    int size = slides_to(lane, p->destroyers, all_ships(p), slides);
    for (int at = 0; at < size; at++) {
        int origin = slides[at].origin, target = slides[at].target;
        int footing = cover & BIT[target] ? -4 : danger & BIT[target] ? 5 : 0;
        int duties = 3 * !!(DIAGONAL[origin] & p->destroyers & danger) - 4 * !!(danger & BIT[origin]);
        slides[at].worth = -(footing + duties + DISTANCE[p->flagship][target] - DISTANCE[p->flagship][origin] / 2);
        keep_best(best, at, size, slides[at]);
    }
    return size;
}

// Returns how many ways it found, up to `most`. With no list, it only counts them.
static int add_quick_blocks(Turns *turns, const Position *p, int most) {
    Set lanes[4];
    int open = open_lanes(p->flagship, small_ships(p), lanes), found = 0;
    if (open < 1 || open > 2) return 0;
    Slide blocks[MOST_SLIDES], others[MOST_SLIDES];
    int size = ranked_blocks(p, lanes[0], blocks), other_size = open == 2 ? ranked_blocks(p, lanes[1], others) : 0;
    for (int at = 0; at < size && found < most; at++) {
        Set fleet = p->destroyers ^ BIT[blocks[at].origin] ^ BIT[blocks[at].target];
        if (open == 2) {
            int other = 0;
            while (other < other_size && others[other].origin == blocks[at].origin) other++;
            if (other == other_size) continue;
            fleet ^= BIT[others[other].origin] | BIT[others[other].target];
        }
        if (turns) add_turn(turns, with_fleet(p, fleet));
        found++;
    }
    return found;
}

static bool can_break_out(const Position *p) {
    Set occupied = all_ships(p);
    for (int way = 0; way < 4; way++) {
        Set lane = LANES[p->flagship][way], gate = lane & p->escorts;
        if (lane & p->destroyers || count(gate) != 1) continue;
        Slide blocks[MOST_SLIDES];
        int size = slides_to(lane, p->destroyers, occupied ^ gate, blocks);
        if (size > 2) continue;
        EACH (target, reach(lowest(gate), occupied) & ~lane) {
            Set moved = gate | BIT[target], needed = EVERYWHERE ^ lane;
            for (int at = 0; at < size; at++) {
                Set route = path(blocks[at].origin, blocks[at].target);
                if (!(route & BIT[target])) needed &= route;
            }
            EACH (start, needed ? p->escorts ^ gate : 0)
                EACH (end, reach(start, occupied ^ moved) & needed) {
                    Position turn = with_fleet(p, p->escorts ^ moved ^ BIT[start] ^ BIT[end]);
                    if (!add_quick_blocks(NULL, &turn, 1)) return true;
                }
        }
    }
    return false;
}

static inline bool is_trapped(const Position *p) {
    if (wins_at_once(p) || refuges_of(p) || attackers(p) & ~attacks(p->destroyers)) return false;
    return count(attackers(p)) > 1 || !(attackers(p) & attacks(p->escorts));
}

static bool can_trap(const Position *p) {
    if (count(refuges_of(p)) >= ROOM_TO_RUN) return false;
    Slide posts[MOST_SLIDES];
    Set occupied = all_ships(p), guarded = attacks(p->escorts), corners = DIAGONAL[p->flagship];
    for (int at = slides_to(corners & ~EDGE, p->destroyers, occupied, posts); at--;) {
        int post = posts[at].target;
        Set moved = BIT[posts[at].origin] | BIT[post], fleet = p->destroyers ^ moved, ships = occupied ^ moved;
        Set cover = attacks(fleet), needed = guarded & BIT[post] ? corners : EVERYWHERE;
        if (!(cover & BIT[post])) needed &= DIAGONAL[post];
        EACH (refuge, needed ? reach(p->flagship, ships) & ~cover : 0)
            if (!(needed &= DIAGONAL[refuge] | path(p->flagship, refuge))) break;
        EACH (end, needed & ~ships)
            EACH (start, sight(end, ships) & (fleet ^ BIT[post])) {
                Position turn = with_fleet(p, fleet ^ BIT[start] ^ BIT[end]);
                if (is_trapped(&turn)) return true;
            }
    }
    return false;
}

static inline bool has_winning_pair(const Position *p) { return p->gold ? can_break_out(p) : can_trap(p); }
