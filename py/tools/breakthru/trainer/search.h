// Selective alpha-beta search. The twin of the engine's search.py and deliberation.py, without the exact solver.
#pragma once
#include "pairs.h"

enum { MOST_PLIES = 40, SLOTS = 1 << 13 };
#define LENGTH(array) ((int)(sizeof(array) / sizeof *(array)))

typedef struct {
    uint64_t key;
    int depth, least, most;
    Position turn;
} Entry;

typedef struct {
    Player player;
    uint64_t salt, seen[SLOTS]; // A new salt empties the table.
    long nodes_left;
    bool is_gold;
    Set killers[MOST_PLIES][2];
    Entry table[SLOTS];
} Search;

static inline bool is_quiet(const Position *before, const Position *after) {
    return !is_capture(before, after) && !is_threatened(after);
}

// How many of some thresholds an index has reached.
static inline int reached(int at, const int *thresholds, int size) {
    int passed = 0;
    while (passed < size && at >= thresholds[passed]) passed++;
    return passed;
}

static int settle(Search *search, const Position *p, int plies, int alpha, int beta, int ply) {
    Turns turns;
    turns.size = 0;
    int best = ply + 1 - WIN;
    if (is_threatened(p)) {
        if (p->gold)
            add_captures(&turns, p, DIAGONAL[p->flagship]), add_flagship_runs(&turns, p, SETTLING_SLIDES, 0);
        else
            add_quick_blocks(&turns, p, plies ? 1 : 2);
        if (turns.size && plies >= SETTLING_PLIES) return -evaluate(&search->player.network, turns.at);
    } else {
        best = evaluate(&search->player.network, p);
        if (best >= beta || plies >= SETTLING_PLIES) return best;
        if (plies < WINNING_PAIR_PLIES && has_winning_pair(p)) return WIN - ply - 2;
        add_paying_captures(&turns, p);
        if (p->gold) add_flagship_runs(&turns, p, SETTLING_SLIDES, 2);
    }
    for (int at = 0; at < turns.size && best < beta; at++) {
        search->nodes_left--;
        best = max(best, -settle(search, &turns.at[at], plies + 1, -beta, -max(alpha, best), ply + 1));
    }
    return best;
}

// Turns come in stages, so that an early refutation saves the cost of ranking slides.
static void add_stage(Search *search, Turns *turns, const Position *p, int stage, int depth, int ply) {
    bool is_attacked = p->gold && attackers(p);
    if (stage == 1) {
        add_captures(turns, p, EVERYWHERE);
        if (p->gold) add_flagship_runs(turns, p, FLAGSHIP_SLIDES * (1 + is_attacked), 0);
        for (int at = 0; at < 2 && !is_attacked; at++) add_pair_changing(turns, p, search->killers[ply][at]);
    } else if (stage == 2 && !is_attacked) {
        add_likely_pairs(turns, &search->player, p, PAIRS_BY_DEPTH[min(depth, LENGTH(PAIRS_BY_DEPTH) - 1)]);
        if (!p->gold) add_quick_blocks(turns, p, 1);
    }
}

static int score(Search *search, const Position *p, int depth, int alpha, int beta, int ply) {
    uint64_t key = key_of(p);
    search->nodes_left--;
    if (search->seen[key % SLOTS] == key) return p->gold == search->is_gold ? -CONTEMPT : CONTEMPT;
    if (depth <= 0 || search->nodes_left < 0) return settle(search, p, 0, alpha, beta, ply);
    Entry *entry = &search->table[key % SLOTS];
    bool is_known = entry->key == (key ^ search->salt);
    if (is_known && entry->depth >= depth &&
        (entry->least >= beta || entry->most <= alpha || entry->least == entry->most))
        return entry->least >= beta ? entry->least : entry->most;
    if (!is_threatened(p)) {
        if (has_winning_pair(p)) return WIN - ply - 2;
        if (beta - alpha == 1 && depth < LENGTH(MARGIN_BY_DEPTH) && abs(beta) < DECISIVE) {
            int estimate = evaluate(&search->player.network, p);
            if (estimate - MARGIN_BY_DEPTH[depth] >= beta) return estimate - MARGIN_BY_DEPTH[depth];
            if (depth < LENGTH(QUIET_GAIN_BY_DEPTH) && estimate + QUIET_GAIN_BY_DEPTH[depth] <= alpha)
                return settle(search, p, 0, alpha, beta, ply);
        }
    }
    Turns turns;
    turns.size = 0;
    if (is_known) add_turn(&turns, entry->turn);
    int best = ply + 1 - WIN, best_at = 0, at = 0;
    for (int stage = 0; stage < 3 && best < beta; stage++)
        for (add_stage(search, &turns, p, stage, depth, ply); at < turns.size && best < beta; at++) {
            const Position *turn = &turns.at[at];
            int lateness = reached(at, TURNS_BEFORE_REDUCING, LENGTH(TURNS_BEFORE_REDUCING));
            int reduction = best > -DECISIVE && is_quiet(p, turn) ? min(lateness, depth - 1) : 0;
            int least = max(alpha, best),
                found = at ? -score(search, turn, depth - 1 - reduction, -least - 1, -least, ply + 1) : 0;
            if (!at || (found > least && (reduction || found < beta)))
                found = -score(search, turn, depth - 1, -beta, -least, ply + 1);
            if (found > best) best = found, best_at = at;
        }
    if (!turns.size) return is_threatened(p) ? best : evaluate(&search->player.network, p);
    Set changed = small_ships(p) ^ small_ships(&turns.at[best_at]), *killers = search->killers[ply];
    if (best >= beta && count(changed) == 4 && changed != killers[0]) killers[1] = killers[0], killers[0] = changed;
    *entry =
        (Entry){key ^ search->salt, depth, best > alpha ? best : -WIN, best < beta ? best : WIN, turns.at[best_at]};
    return best;
}

// Sorts the turns from an index on by a look one ply deep, and returns the best score.
static int rank_turns(Search *search, Turns *turns, int from) {
    int scores[MOST_TURNS], best = -WIN;
    for (int next = from; next < turns->size; next++) {
        Position turn = turns->at[next];
        int found = -score(search, &turn, 0, -WIN, FIRST_PASS_WINDOW - best, 1), at = next;
        for (; at > from && scores[at - 1] < found; at--)
            scores[at] = scores[at - 1], turns->at[at] = turns->at[at - 1];
        scores[at] = found, turns->at[at] = turn, best = max(best, found);
    }
    return best;
}

// Adds the best few turns that keep one slide of the best pair and vary the other.
static void refine(Search *search, Turns *turns, const Position *p) {
    Set own = own_fleet(p), changed = small_ships(p) ^ small_ships(turns->at);
    int known = turns->size;
    EACH (origin, count(changed) == 4 ? changed & own : 0)
        EACH (target, reach(origin, all_ships(p)) & changed) {
            Set moved = BIT[origin] | BIT[target];
            EACH (start, own ^ BIT[origin])
                EACH (end, reach(start, all_ships(p) ^ moved))
                    add_turn(turns, with_fleet(p, own ^ moved ^ BIT[start] ^ BIT[end]));
        }
    rank_turns(search, turns, known);
    turns->size = min(turns->size, known + REFINEMENTS);
}

static void list_likely_turns(Turns *turns, Player *player, const Position *p, int pairs) {
    turns->size = 0;
    add_captures(turns, p, EVERYWHERE);
    if (p->gold) add_flagship_runs(turns, p, pairs, 0);
    if (!(p->gold && attackers(p))) add_likely_pairs(turns, player, p, pairs);
}

// Lists the candidates, the best first, and returns its score. The list is empty if every turn found loses at once.
static int deliberate(Search *search, const Position *p, int pairs, long nodes, bool refines, Turns *turns) {
    search->salt++, search->nodes_left = nodes, search->is_gold = p->gold;
    list_likely_turns(turns, &search->player, p, pairs);
    if (!p->gold) add_quick_blocks(turns, p, 1); // The engine asks its solver for a safe turn instead.
    int best = rank_turns(search, turns, 0);
    Position refined = *p;
    for (int depth = 2; depth < MOST_PLIES && abs(best) < DECISIVE && search->nodes_left > 0; depth++)
        for (int at = 0; at < turns->size; at++) {
            Position turn = turns->at[at];
            int lateness = reached(at, CANDIDATES_BEFORE_REDUCING, LENGTH(CANDIDATES_BEFORE_REDUCING));
            int reduction = best > -DECISIVE && is_quiet(p, &turn) ? min(lateness, depth - 2) : 0;
            if (!at || -score(search, &turn, depth - 1 - reduction, -best - 1, -best, 1) > best) {
                int found = -score(search, &turn, depth - 1, -2 * WIN, at ? -best : 2 * WIN, 1);
                if (search->nodes_left >= 0 && (!at || found > best)) {
                    memmove(turns->at + 1, turns->at, at * sizeof turn);
                    turns->at[0] = turn, best = found;
                }
            }
            if (search->nodes_left < 0) break;
            if (refines && at + 1 == turns->size && depth >= REFINING_DEPTH && search->nodes_left > nodes / 2 &&
                !is_same(&refined, turns->at))
                refined = turns->at[0], refine(search, turns, p);
        }
    return best;
}
