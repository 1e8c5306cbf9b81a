// What train.py calls: self-play, and the slopes that it learns by. Python would need weeks for the same games.
#include "search.h"

enum { QUIET_TURNS_TO_STOP = 60, PAIRS = 16, WIDE_NODES = 5000, UNDECIDED = 1000 };
enum { RANDOM_OPENING_TURNS = 4, ONE_TURN_IN_RANDOM = 40, ONE_TURN_IN_SECOND_BEST = 12, ONE_TURN_IN_WIDE = 100 };
// How much of a position's target comes from the turns after it: the lambda of temporal-difference learning.
static const float FORESIGHT = 0.7f;

typedef struct {
    Position position;
    float target;
} Sample;

typedef struct {
    Position position;
    float searched;
    bool is_exploring;
} Visit;

static int pick(Set set, uint64_t *seed) {
    for (int skipped = next_random(seed) % count(set); skipped--;) set &= set - 1;
    return lowest(set);
}

static Position random_pair(const Position *p, uint64_t *seed) {
    Set fleet = own_fleet(p), others = all_ships(p) ^ fleet;
    for (int slides = 0; slides < 2 && fleet; slides++) {
        int origin = pick(fleet, seed);
        Set targets = reach(origin, fleet | others);
        if (targets) fleet ^= BIT[origin] | BIT[pick(targets, seed)];
    }
    return with_fleet(p, fleet);
}

// Plays one game, and returns its number of visits. `result` is for the side to move after the last of them.
static int play_game(Search *search, Position p, int nodes, uint64_t *seed, Visit *visits, float *result,
                     SlideWeights slope) {
    Turns turns;
    int opening = next_random(seed) % (RANDOM_OPENING_TURNS + 1), length = 0;
    memset(search->seen, 0, sizeof search->seen);
    *result = 0.5f;
    for (int quiet = 0; length < LONGEST_GAME && quiet < QUIET_TURNS_TO_STOP; length++) {
        if (wins_at_once(&p) || (!is_threatened(&p) && has_winning_pair(&p))) return *result = 1, length;
        uint64_t key = key_of(&p);
        search->seen[key % SLOTS] = key;
        bool is_wide = next_random(seed) % ONE_TURN_IN_WIDE == 0;
        int best = deliberate(search, &p, is_wide ? WIDE_PAIRS : PAIRS, is_wide ? WIDE_NODES : nodes, is_wide, &turns);
        if (!turns.size) return *result = is_threatened(&p) ? 0 : 0.5f, length;
        Position turn = turns.at[0];
        if (is_wide && abs(best) < UNDECIDED) learn_slides(&search->player, &p, &turn, slope);
        if (!is_threatened(&p) && (length < opening || next_random(seed) % ONE_TURN_IN_RANDOM == 0))
            turn = random_pair(&p, seed);
        else if (next_random(seed) % ONE_TURN_IN_SECOND_BEST == 0)
            turn = turns.at[next_random(seed) % turns.size];
        if (wins_at_once(&turn)) turn = turns.at[0];
        float searched = share_of(fmaxf(-30, fminf(30, (float)best / POINTS_PER_LOGIT)));
        visits[length] = (Visit){p, searched, !is_same(&turn, turns.at)};
        quiet = is_capture(&p, &turn) ? 0 : quiet + 1;
        p = turn;
    }
    return length;
}

// Plays a game from each start. Writes up to LONGEST_GAME samples for each and Gold's points, and returns the samples'
// number.
int self_play(const Weights weights, const SlideWeights slides, const Position *starts, int games, int nodes,
              uint64_t seed, Sample *samples, float *gold_points, SlideWeights slope) {
    Search *search = aligned_alloc(_Alignof(Search), sizeof(Search));
    if (!search) return -1;
    memset(search, 0, sizeof(Search));
    load_network(&search->player.network, weights);
    memcpy(search->player.slides, slides, sizeof(SlideWeights));
    int size = 0;
    for (int game = 0; game < games; game++) {
        Visit visits[LONGEST_GAME];
        float target;
        int length = play_game(search, starts[game], nodes, &seed, visits, &target, slope);
        gold_points[game] = (starts[game].gold + length) % 2 ? target : 1 - target;
        for (const Visit *visit = visits + length; visit-- > visits;) {
            target = visit->is_exploring ? visit->searched : FORESIGHT * (1 - target) + (1 - FORESIGHT) * visit->searched;
            if (!is_threatened(&visit->position)) samples[size++] = (Sample){visit->position, target};
        }
    }
    free(search);
    return size;
}

// Adds the slope for some samples, and returns their mean squared error.
float learn(const Weights weights, const Sample *samples, int size, Weights slope) {
    float total = 0;
    for (int at = 0; at < size; at++) total += learn_from(weights, &samples[at].position, samples[at].target, slope);
    return total / size;
}

// Scores some positions, so that a test can hold this twin to the engine. Returns whether there was memory for it.
bool evaluate_all(const Weights weights, const Position *positions, int size, int *scores) {
    Network *network = aligned_alloc(_Alignof(Network), sizeof(Network));
    if (!network) return false;
    load_network(network, weights);
    for (int at = 0; at < size; at++) scores[at] = evaluate(network, &positions[at]);
    free(network);
    return true;
}

// Writes up to `room` of a position's candidate turns, for the same test. Returns their number, or -1 with no memory.
int likely_turns(const Weights weights, const SlideWeights slides, const Position *p, int pairs, Position *found,
                 int room) {
    Player *player = aligned_alloc(_Alignof(Player), sizeof(Player));
    if (!player) return -1;
    load_network(&player->network, weights);
    memcpy(player->slides, slides, sizeof(SlideWeights));
    Turns turns;
    list_likely_turns(&turns, player, p, pairs);
    free(player);
    memcpy(found, turns.at, min(turns.size, room) * sizeof *found);
    return min(turns.size, room);
}
