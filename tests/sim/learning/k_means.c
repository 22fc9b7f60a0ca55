#include "sim/learning/clusters.h"
#include "support/runs.h"

#include <math.h>

TEST(settles_four_points_on_a_line)
{
    g_autoptr(Machine) machine = run_file("k-means centres=[0,1]", "0\n1\n5\n6\n");
    expect(machine, "centres == [[1/2], [11/2]] and cost == 1 and assignment == [1, 1, 2, 2]");
    expect(machine, "first_cost == 4^2 + 5^2 and round == 3");
}

TEST(keeps_means_exact)
{
    g_autoptr(Machine) machine =
        run_file("k-means centres=[[0,0],[1,0]]", "0,0\n1,0\n0,3\n5,4\n6,4\n6,6\n");
    expect(machine, "centres == [[1/3, 1], [17/3, 14/3]] and cost == 10");
}

TEST(leaves_an_empty_centre_where_it_is)
{
    g_autoptr(Machine) machine = run_file("k-means centres=[[0,0],[0,0]]", "0,0\n0,0\n5,5\n");
    g_autofree char *warnings = run_warnings(machine);
    expect(machine, "assignment == [2, 2, 1] and centres == [[5, 5], [0, 0]] and cost == 0");
    assert_contains(warnings, "had no points");
}

TEST(gives_a_tie_to_the_first_centre)
{
    g_autoptr(Machine) machine = run_file("k-means centres=[0.1,0.3] rounds=1", "0.2\n0.3\n");
    expect(machine, "assignment == [1, 2] and move == \"limit\"");
}

TEST(can_end_at_a_local_optimum)
{
    static const char corners[] = "0,0\n0,2\n10,0\n10,2\n";
    g_autoptr(Machine) stuck = run_file("k-means centres=[[0,0],[0,2]]", corners);
    g_autoptr(Machine) best = run_file("k-means centres=[[0,0],[10,0]]", corners);
    expect(stuck, "cost == 4 * 5^2");
    expect(best, "cost == 4");
}

TEST(refuses_what_cannot_be_clustered)
{
    expect_refusal("k-means k=3", "1\n2\n", "only 2 points");
    expect_refusal("k-means centres=[[1,2,3]]", "1,2\n3,4\n", "needs 2 coordinates");
    expect_refusal("k-means k=3 centres=[1,2]", "1\n2\n3\n", "give only one");
    expect_refusal("k-means k=1", "1e200\n2\n", "rescale");
}

/* The last round has enough rows to be run in doubles. */
TEST_LOOP(never_raises_the_cost, 12)
{
    Random random = random_new((uint64_t)_i, "points");
    g_autoptr(GString) rows = g_string_new(NULL);
    for (int row = 0; row < (_i < 11 ? 5 + 2 * _i : 3000); row++) {
        g_string_append_printf(rows, "[%d,", (int)random_below(&random, 30));
        g_string_append_printf(rows, "%d],", (int)random_below(&random, 30));
    }
    g_string_truncate(rows, rows->len - 1);
    g_autoptr(Machine) machine = run_start("k-means k=4 seed=%d data=[%s]", _i, rows->str);
    machine_advance(machine, 1, NULL);
    while (!machine_is_done(machine)) {
        machine_advance(machine, 1, NULL);
        expect(machine, "cost <= cost_before");
    }
    expect(machine,
           "move == \"settled\" and [norm(points[i] - centres[labels[i]]) for i in "
           "range(length(points))] == [min([norm(x - c) for c in centres]) for x in points]");
}

/* Of 0, 1 and 3, a spread start is 0 and then 3 with probability 1/3 · 9/10. */
TEST_LOOP(draws_centres_with_the_right_chances, 2)
{
    enum { DRAWS = 20000 };
    Matrix points = {3, 1, {3, .real = (double[]){0, 1, 3}}};
    Random random = random_new(1, "draws");
    double chance = _i ? 0.3 : 1.0 / 6;
    int hits = 0;
    for (int draw = 0; draw < DRAWS; draw++) {
        g_auto(Matrix) centres = clusters_draw_centres(points, 2, _i, &random);
        hits += centres.entries.real[0] == 0 && centres.entries.real[1] == 3;
    }
    ck_assert_double_eq_tol(hits, DRAWS * chance, 4 * sqrt(DRAWS * chance * (1 - chance)));
}

TEST(finds_the_best_of_several_starts)
{
    Matrix points = {4, 2, {8, .real = (double[]){0, 0, 0, 2, 3, 0, 3, 2}}};
    for (uint64_t seed = 0; seed < 50; seed++) {
        g_auto(Clusters) clusters = clusters_find(points, 2, 10, random_new(seed, "starts"));
        g_auto(Number) cost = {0};
        clusters_cost(&cost, &clusters, points);
        ck_assert_double_eq(number_to_double(cost), 4);
    }
}
