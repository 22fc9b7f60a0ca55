#include "base/random.h"
#include "samples.h"

TEST(separates_two_triangles)
{
    g_autoptr(Machine) machine =
        run_file("spectral-clustering k=2", "a b\nb c\na c\nc d\nd e\ne f\nd f\n");
    expect_near(machine, "eigenvalues", "[0.0000, 0.4384]");
    expect(machine, "clusters == [[\"a\", \"b\", \"c\"], [\"d\", \"e\", \"f\"]]");
    expect(machine, "cut == 1 and balanced_cut == 2/3");
    expect(machine, "[1, 2, 4, 0, 0, 1] * L * [1, 2, 4, 0, 0, 1] == 1 + 4 + 9 + 16 + 0 + 1 + 1");
}

TEST(has_a_zero_for_each_component)
{
    g_autoptr(Machine) three = run_file("spectral-clustering k=3", "1 2\n3 4\n5 6\n6 7\n");
    g_autoptr(Machine) two = run_file("spectral-clustering k=2", "1 2\n3 4\n5 6\n6 7\n");
    expect(three, "spectrum == [0, 0, 0, 1] and clusters == [[1, 2], [3, 4], [5, 6, 7]]");
    expect_run_warns(two, "more than k = 2 components");
}

TEST(counts_an_edge_once)
{
    g_autoptr(Machine) machine = run_file("spectral-clustering", "a b 2\nb a 2\nb b 5\nb c 0.5\n");
    expect(machine, "L == [[2, -2, 0], [-2, 5/2, -1/2], [0, -1/2, 1/2]] and edges == 2");
    expect_refusal("spectral-clustering", "a b 2\nb a 3\n", "two different weights");
    expect_refusal("spectral-clustering k=3", "a b\n", "only 2 nodes");
}

TEST_LOOP(recovers_planted_groups, 6)
{
    int groups = 2 + _i % 3;
    Random random = random_new((uint64_t)_i, "edges");
    g_autoptr(GString) edges = g_string_new(NULL);
    for (int i = 0; i < groups * (12 + 5 * _i); i++) {
        for (int j = 0; j < i; j++) {
            if (random_unit(&random) < (i % groups == j % groups ? 0.8 : 0.02)) {
                g_string_append_printf(edges, "%d %d\n", i, j);
            }
        }
    }
    g_autofree char *command = g_strdup_printf("spectral-clustering k=%d", groups);
    g_autoptr(Machine) machine = run_file(command, edges->str);
    expect(machine, "labels == [(i - 1) mod k + 1 for i in range(size)]");
    expect(machine, "eigenvalues[1] == 0 and sum(eigenvalues) <= balanced_cut");
}
