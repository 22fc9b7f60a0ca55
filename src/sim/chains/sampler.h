/* What Metropolis and Gibbs share: a walk that is built to be in balance with given weights. */
#ifndef FODS_SIM_CHAINS_SAMPLER_H
#define FODS_SIM_CHAINS_SAMPLER_H

#include "sim/chains/links.h"
#include "sim/chains/walk.h"

typedef struct {
    Walk walk;
    Vector weights;
    Matrix stationary; /* a row for each class; empty if that would be too large */
    size_t classes, zeros;
} Sampler;

/* Checks the weights and makes the walk's target from them, and an empty Q if it is small. */
bool sampler_take_weights(Sampler *sampler, GError **error);
/* Completes Q by giving the rest of each row to its diagonal. `moves` joins, both ways, states
 * that the walk can pass between, and `balanced` are the weights that Q is in balance with. */
void sampler_finish(Sampler *sampler, const Links *moves, Vector balanced);

extern const Variable sampler_variables[];
extern const Member sampler_members[];

/* clang-format off */
#define SAMPLER_THEOREM(applies) \
    {"Detailed balance: |p(u)q(u,v) − p(v)q(v,u)| = 0 for all u and v, so the target is " \
     "stationary.", "imbalance", "0", applies}
#define SAMPLER_WARNINGS \
    {"classes > 1", "the states fall into {{classes}} parts that the walker cannot pass between, " \
                    "so its shares do not tend to the target"}, \
    {"zeros > 0 and classes == 1", "the weight of {{plural(zeros, \"state\")}} is 0, so the " \
                                   "chain is connected only on the others"}
/* clang-format on */

#endif
