#include "support/runs.h"

TEST(follows_a_small_chain_exactly)
{
    g_autoptr(Machine) machine = run_whole("markov-chain data=[[1/2,1/2],[1/4,3/4]] steps=2");
    expect(machine, "p == [3/8, 5/8] and average == [7/16, 9/16] and stationary == [[1/3, 2/3]]");
    expect(machine, "connected and period == 1 and distance == 2/3 * 4^-2");
}

TEST(averages_a_periodic_chain)
{
    g_autoptr(Machine) machine = run_whole("markov-chain data=[[0,1],[1,0]] steps=3");
    g_autofree char *warnings = run_warnings(machine);
    expect(machine, "period == 2 and average == [1/3, 2/3]");
    assert_contains(warnings, "period 2");
}

TEST(takes_the_divisor_of_all_cycles)
{
    g_autoptr(Machine) machine = run_whole("markov-chain data=[[0,1,0],[1/2,0,1/2],[1,0,0]]");
    expect(machine, "period == 1");
}

TEST(makes_a_chain_lazy)
{
    g_autoptr(Machine) machine = run_whole("markov-chain data=[[0,1],[1,0]] lazy=0.75 steps=2");
    expect(machine, "p == [0.625, 0.375] and period == 1");
}

TEST(solves_each_closed_class)
{
    g_autoptr(Machine) machine =
        run_whole("markov-chain data=[[1,0,0],[1/3,0,2/3],[0,0,1]] start=2");
    expect(machine, "not connected and period == none and stationary == [[1, 0, 0], [0, 0, 1]]");
    expect(machine, "p == [1/3, 0, 2/3]");
}

TEST(reads_named_states_and_columns)
{
    g_autoptr(Machine) machine = run_file("markov-chain transpose=yes start=wet steps=1",
                                          ",dry,wet\ndry,1/2,1/4\nwet,1/2,3/4\n");
    expect(machine, "states == [\"dry\", \"wet\"] and p == [1/4, 3/4]");
}

TEST(refuses_what_is_no_transition_matrix)
{
    expect_refusal("markov-chain", "0.5,0.5\n0.2,0.7\n", "data.csv:2: this row sums to 0.9");
    expect_refusal("markov-chain", "1/2,1/4\n1/2,3/4\n", "add transpose=yes");
    expect_refusal("markov-chain", "1.5,-0.5\n0,1\n", "negative");
    expect_refusal("markov-chain", "1,0,0\n0,1,0\n", "square");
    expect_refusal("markov-chain", ",a,b\nb,1,0\na,0,1\n", "different orders");
    expect_refusal("markov-chain start=[1/2,1/3,1/3]", NULL, "sum to 1");
}

/* A walk on a weighted undirected graph is stationary in proportion to the weight at each node.
 * The last rounds have enough states to be solved in doubles. */
TEST_LOOP(finds_the_stationary_distribution_of_a_walk, 12)
{
    int size = _i < 10 ? 2 + _i : 50 * (_i - 9);
    g_autoptr(GString) rows = g_string_new(NULL);
    g_autoptr(GString) formula = g_string_new("[");
    int total = 0;
    for (int from = 0; from < size; from++) {
        int weight = 0;
        for (int to = 0; to < size; to++) {
            weight += 1 + (from * to + _i) % 5;
        }
        for (int to = 0; to < size; to++) {
            g_string_append_printf(rows, "%d/%d%c", 1 + (from * to + _i) % 5, weight,
                                   to + 1 < size ? ',' : '\n');
        }
        g_string_append_printf(formula, "%s%d", from > 0 ? "," : "", weight);
        total += weight;
    }
    g_string_append_printf(formula, "] / %d == pi", total);
    g_autoptr(Machine) machine = run_file("markov-chain", rows->str);
    expect(machine, formula->str);
    expect(machine, "sum(abs(average_moved - average)) <= 2 / t");
}
