/* Each currency gets a price, and a rate is the ratio of two prices times a factor near 1. Prices
 * cancel around a closed trade, so the factors alone decide what it gains. A family plants factors
 * above 1 along some cycles, and makes every other exchange lose enough to spoil any shortcut. */
#include "gen/arbitrage/families.h"

#include "gen/arbitrage/ties.h"

/* Factors are in billionths. */
enum { PAR = 1000000000, PERCENT = PAR / 100, BASIS_POINT = PAR / 10000, MILLIONTH = 1000 };
/* The powers of ten between neighbours on a ladder. */
enum { LADDER_STEP = 7 };

struct blueprint {
    struct pcg32 *random;
    int size;
    int length;
    int order[MARKET_MAX_SIZE]; /* the currencies, shuffled; cycles are cut from it */
    int prices[MARKET_MAX_SIZE];
    int exponents[MARKET_MAX_SIZE];                /* of ten, on the prices */
    int factors[MARKET_MAX_SIZE][MARKET_MAX_SIZE]; /* 0 where nothing is planted */
    int least_loss;                                /* where nothing is planted */
    int loss_spread;
    int digits; /* significant, in each rate; cutting the rest only ever loses */
    bool adds_hair;
};

static void plant_cycle(struct blueprint *plan, const int *cycle, int length, int factor)
{
    for (int i = 0; i < length; i++)
        plan->factors[cycle[i]][cycle[(i + 1) % length]] = factor;
}

/* A factor that passes 1.01 in so many exchanges and, up to 21 of them, in no fewer. */
static int slow_factor(struct blueprint *plan, int exchanges)
{
    plan->least_loss = 10 * BASIS_POINT;
    return PAR + pcg32_between(plan->random, 101 * BASIS_POINT, 103 * BASIS_POINT) / exchanges;
}

/* A cycle that gains exactly this much, all of it in one exchange. */
static void plant_gain(struct blueprint *plan, int gain)
{
    plant_cycle(plan, plan->order, plan->length, PAR);
    plan->factors[plan->order[0]][plan->order[1]] += gain;
    plan->least_loss = gain + 10 * BASIS_POINT;
    plan->digits = 10;
}

static void plan_none(struct blueprint *plan)
{
    /* Nearly every trade gains a little, so that a search has nothing to prune. */
    plan->least_loss = -90 * BASIS_POINT / plan->size;
    plan->loss_spread = -2 * plan->least_loss;
}

static void plan_planted(struct blueprint *plan)
{
    int gain = pcg32_between(plan->random, 101 * BASIS_POINT, 3 * PERCENT);
    plant_cycle(plan, plan->order, plan->length, PAR + gain / plan->length);
    plan->least_loss = gain - 90 * BASIS_POINT;
}

static void plan_repeated(struct blueprint *plan)
{
    int lap = 0;
    do
        lap = pcg32_between(plan->random, 2, plan->length / 2);
    while (plan->length % lap != 0);
    plant_cycle(plan, plan->order, lap, slow_factor(plan, plan->length));
}

/* A figure of eight through every currency. */
static void plan_overlong(struct blueprint *plan)
{
    int factor = slow_factor(plan, plan->size + 1);
    int crossing = pcg32_between(plan->random, 1, plan->size - 2);
    plant_cycle(plan, plan->order, crossing + 1, factor);
    plant_cycle(plan, plan->order + crossing, plan->size - crossing, factor);
}

static void plan_under(struct blueprint *plan)
{
    plant_gain(plan, PERCENT - pcg32_between(plan->random, 2 * MILLIONTH, 9 * MILLIONTH));
}

static void plan_over(struct blueprint *plan)
{
    plant_gain(plan, PERCENT + pcg32_between(plan->random, 2 * MILLIONTH, 9 * MILLIONTH));
}

static void swap_in_order(struct blueprint *plan, int left, int right)
{
    int currency = plan->order[left];
    plan->order[left] = plan->order[right];
    plan->order[right] = currency;
}

static void plan_several(struct blueprint *plan)
{
    int length = plan->length;
    int factor = slow_factor(plan, length);
    for (int first = 0; first + length <= plan->size; first += length)
        plant_cycle(plan, plan->order + first, length, factor);
    swap_in_order(plan, length - 1, length < plan->size ? length : length - 2);
    plant_cycle(plan, plan->order, length, factor);
}

static void plan_avoiding(struct blueprint *plan)
{
    for (int i = 0; i < plan->length; i++) {
        if (plan->order[i] == 0)
            swap_in_order(plan, i, plan->size - 1);
    }
    plan_planted(plan);
}

/* Each spare currency offers a better way round one exchange of the cycle, in two exchanges. */
static void plan_detour(struct blueprint *plan)
{
    int length = plan->length;
    int factor = slow_factor(plan, length);
    int bonus = pcg32_between(plan->random, BASIS_POINT, 10 * BASIS_POINT);
    plant_cycle(plan, plan->order, length, factor);
    for (int i = 0; i < length && length + i < plan->size; i++) {
        int spare = plan->order[length + i];
        plan->factors[plan->order[i]][spare] = factor + bonus;
        plan->factors[spare][plan->order[(i + 1) % length]] = PAR;
        plan->least_loss += 2 * bonus;
    }
}

/* Prices climb along half the cycle and fall along the rest. */
static void plan_ladder(struct blueprint *plan)
{
    plan_planted(plan);
    for (int i = 0; i < plan->size; i++)
        plan->prices[i] = pcg32_between(plan->random, 1000, 9999);
    for (int i = 0; i < plan->length; i++)
        plan->exponents[plan->order[i]] =
            LADDER_STEP * (2 * i < plan->length ? i : plan->length - i);
}

static void plan_noisy(struct blueprint *plan)
{
    plan->least_loss = -pcg32_between(plan->random, PERCENT / plan->size, PERCENT);
    plan->digits = 5;
}

static void plan_uniform(struct blueprint *plan)
{
    for (int i = 0; i < plan->size; i++)
        plan->prices[i] = 1;
    plan->least_loss = -50 * PERCENT;
    plan->loss_spread = 149 * PERCENT;
    plan->digits = 2;
}

/* Prices of the form 2^a 5^b, whose ratios end after a few decimals. */
static void plan_tie(struct blueprint *plan)
{
    static const int round_prices[] = {1, 2, 4, 5, 8, 10, 16, 20, 25, 40, 50, 80, 100, 125, 200};
    for (int i = 0; i < plan->size; i++)
        plan->prices[i] = round_prices[pcg32_below(plan->random, COUNT_OF(round_prices))];
    plant_gain(plan, PERCENT);
}

static void plan_hair(struct blueprint *plan)
{
    plan_tie(plan);
    plan->adds_hair = true;
}

static bool fits_always(int size, int length)
{
    return length <= size;
}

static bool fits_three_currencies(int size, int length)
{
    return size >= 3 && length <= size;
}

static bool fits_with_spare(int size, int length)
{
    return length < size;
}

static bool fits_only_once(int size, int length)
{
    return length <= size && 2 * length > size;
}

static bool fits_in_laps(int size, int length)
{
    return length <= size && length >= 4 && (length % 2 == 0 || length % 3 == 0);
}

static const struct {
    const char *name;
    void (*plan)(struct blueprint *plan);
    bool (*fits)(int size, int length);
    bool has_length;
    bool is_tied;
} families[FAMILY_COUNT] = {
    {"none", plan_none, fits_always, false, false},
    {"planted", plan_planted, fits_always, true, false},
    {"repeated", plan_repeated, fits_in_laps, true, false},
    {"overlong", plan_overlong, fits_three_currencies, false, false},
    {"under", plan_under, fits_only_once, true, false},
    {"over", plan_over, fits_always, true, false},
    {"several", plan_several, fits_three_currencies, true, false},
    {"avoiding", plan_avoiding, fits_with_spare, true, false},
    {"detour", plan_detour, fits_with_spare, true, false},
    {"ladder", plan_ladder, fits_always, true, false},
    {"noisy", plan_noisy, fits_always, false, false},
    {"uniform", plan_uniform, fits_always, false, false},
    {"tie", plan_tie, fits_only_once, true, true},
    {"hair", plan_hair, fits_always, true, true},
};

const char *family_name(int family)
{
    return families[family].name;
}

bool family_is_tied(int family)
{
    return families[family].is_tied;
}

bool family_has_length(int family)
{
    return families[family].has_length;
}

bool family_allows(int family, int size, int length)
{
    return families[family].fits(size, family_has_length(family) ? length : size);
}

static struct rate draw_rate(const struct blueprint *plan, int from, int to, bool has_gaps)
{
    int factor = plan->factors[from][to];
    int exponent = plan->exponents[to] - plan->exponents[from];
    if (factor == 0) {
        if (exponent > LADDER_STEP || exponent < -LADDER_STEP ||
            (has_gaps && pcg32_below(plan->random, 8) == 0))
            return rate_of_whole(0);
        factor = PAR - plan->least_loss - pcg32_between(plan->random, 0, plan->loss_spread);
    }
    return rate_of_ratio((uint64_t)plan->prices[to] * (uint64_t)factor,
                         (uint64_t)plan->prices[from] * PAR, exponent, plan->digits);
}

static void build_market(const struct blueprint *plan, struct market *market)
{
    bool has_gaps = pcg32_below(plan->random, 4) == 0;
    market_start(market, plan->size);
    market->bare_points = pcg32_below(plan->random, 4) == 0;
    for (int from = 0; from < plan->size; from++) {
        for (int to = 0; to < plan->size; to++) {
            if (to == from)
                continue;
            struct rate rate = draw_rate(plan, from, to, has_gaps);
            if (plan->adds_hair && plan->factors[from][to] > PAR)
                rate.limbs[0]++;
            market_set(market, from, to, rate);
        }
    }
}

void family_draw(int family, int size, int length, struct pcg32 *random, struct market *market)
{
    struct error tie;
    /* Only the families that plant nothing can meet a tie, and rarely do. */
    do {
        struct blueprint plan = {random, size, length,      {0}, {0},  {0},
                                 {{0}},  0,    2 * PERCENT, 7,   false};
        for (int i = 0; i < size; i++) {
            plan.order[i] = i;
            plan.prices[i] = pcg32_between(random, 50, 9999);
        }
        pcg32_shuffle(random, plan.order, size);
        families[family].plan(&plan);
        build_market(&plan, market);
    } while (!family_is_tied(family) && !ties_rule_out(market, &tie));
}
