#include "samples.h"

TEST(needs_centring)
{
    g_autoptr(Machine) right = run_file("pca k=1", "1,3\n2,2\n3,1\n");
    g_autoptr(Machine) wrong = run_file("pca k=1 centre=no", "1,3\n2,2\n3,1\n");
    expect_near(right, "components[1]", "[0.7071, -0.7071]");
    expect(right, "singular_values == [2] and mean == [2, 2] and error == 0");
    expect(right, "scores == [[-sqrt(2)], [0], [sqrt(2)]]");
    expect(wrong, "components[1] == [1, 1] / sqrt(2)");
    expect_run_warns(wrong, "without centring");
}

TEST(has_no_more_components_than_directions)
{
    g_autoptr(Machine) line = run_file("pca k=2", "1,3\n2,2\n3,1\n");
    g_autoptr(Machine) point = run_file("pca", "0.1,7\n0.1,7\n0.1,7\n");
    expect_run_warns(line, "only 1 direction");
    expect(point, "components == [] and error == 0");
}

/* These rows are held in doubles, far from the origin, on a line along (3, 4). */
TEST(is_not_misled_by_a_large_offset)
{
    g_autoptr(GString) rows = g_string_new(NULL);
    for (int i = 0; i < 12000; i++) {
        g_string_append_printf(rows, "%d.1,%d.7\n", 1000000000 + i % 7 * 3, 5000 + i % 7 * 4);
    }
    g_autoptr(Machine) machine = run_file("pca k=2", rows->str);
    expect(machine, "length(components) == 1");
    expect_near(machine, "components[1]", "[0.600000, 0.800000]");
}

TEST_LOOP(gives_uncorrelated_scores, 10)
{
    g_autofree char *data = sample_matrix(_i, 6 + 9 * _i, 3 + 2 * _i);
    g_autoptr(Machine) machine = run_whole("pca data=%s k=2", data);
    expect(machine, "max([norm(r) for r in transpose(scores) * scores - [[squares[1], 0], [0, "
                    "squares[2]]]]) < 1e-8");
    expect(machine, "abs(sum(transpose(scores)[1])) < 1e-9 and error == least_error");
}
