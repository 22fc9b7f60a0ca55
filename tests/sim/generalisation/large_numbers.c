#include "support/runs.h"

/* 100 fair coins miss 1/2 by 0.1 or more with probability 0.0569, the boundary included. Over
 * 10,000 runs the share has a standard deviation of 0.0023. */
TEST(counts_the_runs_that_miss)
{
    g_autoptr(Machine) machine = run_whole("large-numbers values=[0,1] c=0.1 runs=10000");
    expect(machine, "bound == 0.25 and abs(observed - 0.0569) < 0.008");
}

TEST(follows_dictated_outcomes)
{
    g_autoptr(Machine) machine =
        run_whole("large-numbers values=[0,10] weights=[3,1] outcomes=[10,0,10]");
    expect(machine, "n == 3 and average == 20/3 and mean == 5/2 and variance == 75/4");
}

/* Two fair coins agree half of the time, if they are independent. */
TEST(pairwise_independence_is_enough)
{
    g_autoptr(Machine) pair = run_whole("large-numbers values=[0,1] n=2 runs=10000 draws=pairwise");
    expect(pair, "abs(observed - 1/2) < 0.02");
    g_autoptr(Machine) many = run_whole("large-numbers runs=2000 draws=pairwise");
    expect(many, "observed <= bound");
}

TEST(copies_never_settle)
{
    g_autoptr(Machine) machine = run_whole("large-numbers draws=copies");
    g_autofree char *warnings = run_warnings(machine);
    expect(machine, "observed == 1 and bound == 7/60");
    assert_contains(warnings, "not pairwise independent");
}

TEST(refuses_bad_distributions)
{
    expect_refusal("large-numbers weights=[1,2]", NULL, "6 entries");
    expect_refusal("large-numbers values=[1,2] weights=[0,0]", NULL, "greatest of the weights");
    expect_refusal("large-numbers outcomes=[7]", NULL, "outcome 1");
    expect_refusal("large-numbers n=10^8", NULL, "n · runs");
}
