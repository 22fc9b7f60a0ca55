/* Working that differs from the run's own table, and may be right all the same. */
#include "support/runs.h"

#define AND_TREE "decision-tree data=[[0,0,0],[0,1,0],[1,0,0],[1,1,1]]"

static const struct {
    const char *command, *table;
    bool is_right;
} cases[] = {
    {"reservoir data=[a,b,c,d] k=2 slots=[0,1]", "probability\n1\n1\n0.667\n1/2\n", true},
    {"reservoir data=[a,b,c,d] k=2 slots=[0,1]", "probability\n1\n1\n2/3\n2/5\n", false},
    {AND_TREE, "labels;gains\n3 0, 1 1;x1 0.311278, x2: 0.311\n", true},
    {AND_TREE, "labels;gains\n;x1 0.311, x2 0.5\n", false},
    {"svd data=[[2,0],[0,2]]", "σⱼ;vⱼ;uⱼ\n2;(0,1);(0,1)\n2;(0.6,-0.8);\n", false},
    {"svd data=[[2,0],[0,2]]", "σⱼ;vⱼ\n2;(0.8,0.6)\n2;(0.6,-0.8)\n", true},
    {"svd data=[[2,0],[0,2]]", "σⱼ;vⱼ\n2;(0,1)\n2;(1,0)\n", true},
    {"svd data=[[2,0],[0,2]]", "σⱼ;vⱼ\n2;(0.6,0.8)\n2;(0,1)\n", false},
    {"svd data=[[3,0],[0,2]]", "vⱼ;uⱼ\n(-1,0);(1,0)\n", false},
    {"svd data=[[3,0],[0,2]]", "vⱼ;uⱼ\n(-1,0);(-1,0)\n(0,1);(0,1)\n", true},
    {"diagonalise data=[[2,0,0],[0,2,0],[0,0,2]]", "j;pⱼ\n1;(1,1,0)\n2;(0,1,1)\n3;(1,0,-1)\n",
     false},
    {"diagonalise data=[[2,0,0],[0,2,0],[0,0,2]]", "j;pⱼ\n1;(1,1,0)\n2;(0,1,1)\n3;(1,0,1)\n", true},
    {"mwu alpha=1 loss=[[1],[0],[0]]", "round;w\n1;(1/3,1/3,1/3)\nend;(0,1/2,1/2)\n", true},
    {"svd data=[[3,0],[0,2]]", "σⱼ;vⱼ\n3;(-1,0)\n", true},
    {"svd data=[[3,0],[0,2]]", "σⱼ;vⱼ\n3;(0,1)\n", false},
    {"svd data=[[3,0],[0,2]]", "σⱼ;vⱼ\n3;(2,0)\n", false},
    {"diagonalise data=[[2,1],[1,2]]", "λⱼ;pⱼ\n3;(2,2)\n1;(-0.707,0.707)\n", true},
    {"diagonalise data=[[2,1],[1,2]]", "λⱼ;pⱼ\n3;(1,-1)\n", false},
    {"diagonalise data=[[2,1],[1,2]]", "λⱼ;pⱼ\n3;(0,0)\n", false},
    {"diagonalise data=[[2,1],[1,2]]", "pⱼ;Apⱼ\n(2,2);(6,6)\n", true},
    {"diagonalise data=[[2,1],[1,2]]", "pⱼ;Apⱼ\n(1,1);(-5,-5)\n", false},
    {"diagonalise data=[[2,0],[0,2]]", "j;pⱼ\n1;(1,1)\n2;(1,1)\n", false},
    {"svd data=[[3,0],[0,2]]", "vⱼ;uⱼ\n(-1,0);(-1,0)\n", true},
    {"svd data=[[3,0],[0,2]]", "vⱼ;uⱼ\n(1,0);(-1,0)\n", false},
    {"spectral-clustering data=[[a,b]] k=2", "j;xⱼ\n1;(-0.707,-0.707)\n", true},
    {"mwu loss=[[1,0],[0,1]]", "round;w\n1;(1,1)\n2;(1,2)\nend;(1,1)\n", true},
    {"mwu loss=[[1,0],[0,1]]", "round;w\n1;(1,1)\n2;(2,1)\n", false},
};

TEST_LOOP(accepts_any_answer_that_is_as_good, G_N_ELEMENTS(cases))
{
    g_autoptr(Value) report = run_against(cases[_i].command, cases[_i].table);
    ck_assert_msg(value_is_true(value_get(report, "correct")) == cases[_i].is_right, "%s",
                  value_as_text(value_get(report, "message")));
}
