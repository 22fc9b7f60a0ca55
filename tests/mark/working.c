/* Working that differs from the run's own table, and may be right all the same. */
#include "support/runs.h"

#define AND_TREE "decision-tree data=[[0,0,0],[0,1,0],[1,0,0],[1,1,1]]"
#define CHAIN "markov-chain data=[[4000/14611,10611/14611],[1,0]] steps=1"
#define SIXTH "1/18,1/18,0.0556,"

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
    {"gibbs weights=[1,2,3,4] coordinates=[1,2] values=[1,1]", "t;x\n1;(1,0)\n2;(1,1)\n", true},
    {"gibbs weights=[1,2,3,4] coordinates=[1,2] values=[1,1]", "t;x\n1;(0,1)\n", false},
    {"gibbs weights=[1,2,3,4] coordinates=[1,2] values=[1,1]",
     "t,i,p(xᵢ | the others),x\n1,1,,10\n", true},
    {"tug-of-war data=[0,1,0] hashes=[{0:1,1:-1}]", "i;h(a)\n1;+\n2;-\n", true},
    {"tug-of-war data=[0,1,0] hashes=[{0:1,1:-1}]", "i;h(a)\n1;+\n2;+\n", false},
    {"spectral-clustering data=[[1,2],[3,4]]", "j;xⱼ\n1;(0.5,0.5,0.5,0.5)\n2;(0.5,0.5,-0.5,-0.5)\n",
     true},
    {"spectral-clustering data=[[1,2],[3,4]]", "j;xⱼ\n1;(0.5,-0.5,0.5,0.5)\n", false},
    {"mwu alpha=1 loss=[[1],[1]]", "round;w\n1;(1,1)\nend;(5,7)\n", false},
    {"svd data=[[3,0],[4,5]]", "vⱼ;uⱼ\n(0.707,0.707);(1,3)/√10\n(0.707,-0.707);(0.949,-0.316)\n",
     true},
    {"svd data=[[3,0],[4,5]]",
     "vⱼ;uⱼ\n(0.707,0.707);(0.316,0.949)\n(0.707,-0.707);(0.949,-0.332)\n", false},
    {"sample-size H=1000 epsilon=.1 delta=.05", "bound;so\n;m = 100\n", true},
    {"sample-size H=1000 epsilon=.1 delta=.05", "bound;so\n;99\n", false},
    {"decision-tree data=[[0,0,0],[0,1,0],[1,0,1],[1,1,1]]", "labels;gains\n;x2 0, x1 1\n", true},
    {"decision-tree data=[[0,0,0],[0,1,0],[1,0,1],[1,1,1]]", "labels;gains\n;x2 1, x1 0\n", false},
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
    {"mwu alpha=1/3 loss=[[1],[0]]", "w\n(1,1)\n(2000,3001)\n", false},
    {"mwu alpha=1/3 loss=[[1],[0]]", "w\n(1,1)\n(0.333,0.5)\n", true},
    {"mwu alpha=1/3 loss=[[1],[0]]", "w\n(1,1)\n(0.3337,0.5000)\n", false},
    {CHAIN, "t;p\n1;(4000/14611, 10611/14611)\n", true},
    {CHAIN, "t;p\n1;(4000/14612, 10611/14611)\n", false},
    {CHAIN, "t;p\n1;(4000/14612, 0.726)\n", false},
    {CHAIN, "t;p\n1;(4000/14612, 10611/14611) ≈ (0.274, 0.726)\n", false},
    {CHAIN, "t;p\n1;(0.27, 0.73)\n", true},
    {CHAIN, "t;p\n1;(0.27377, 72.6%)\n", true},
    {CHAIN, "t;p\n1;(0.27379, 0.726)\n", false},
    {CHAIN, "t;p\n1;(0.2740, 0.726)\n", false},
    {"svd data=[[2,1],[1,2]]", "vⱼ\n(-0.707,-0.707)\n", true},
    {"svd data=[[2,1],[1,2]]", "vⱼ\n(-0.71,-0.71)\n", true},
    {"svd data=[[2,1],[1,2]]", "vⱼ\n(-1/sqrt(2),-1/sqrt(2))\n", true},
    {"svd data=[[2,1],[1,2]]", "vⱼ\n(-0.711,-0.704)\n", false},
    {"svd data=[[2,1],[1,2]]", "vⱼ\n(0.711,0.704)\n", false},
    {"diagonalise data=[[2,1],[1,2]]", "pⱼ\n(-1000,-1001)\n", false},
    {"diagonalise data=[[1,1],[1,0]]", "pⱼ;Apⱼ\n(-1.618,-1);(-2.618,-1.618)\n", true},
    {"diagonalise data=[[1,1],[1,0]]", "pⱼ\n(-1.624,-1)\n", false},
    {"boosting",
     "p1,p2,p3,p4,p5,p6,p7,p8,p9,p10,p11,p12,p13,p14,p15,p16,p17,p18\n" SIXTH SIXTH SIXTH SIXTH
         SIXTH SIXTH,
     true},
    {"moments data=[a,A,b]", "item\na\nA\nB\n", true},
    {"moments data=[a,A,b]", "item\nA\nA\nb\n", false},
    {"reservoir data=[a,A] k=2", "i;sample\n1;a\n2;a, a\n", false},
    {"perceptron data=@and.csv", "new w\n0, 0, -1\n1 1 0\n", true},
};

TEST_LOOP(accepts_any_answer_that_is_as_good, G_N_ELEMENTS(cases))
{
    g_autoptr(Value) report = run_against(cases[_i].command, cases[_i].table);
    ck_assert_msg(value_is_true(value_get(report, "correct")) == cases[_i].is_right, "%s",
                  value_as_text(value_get(report, "message")));
}

TEST(blames_the_right_cell_of_the_first_row)
{
    g_autoptr(Value) report = run_against("markov-chain data=[[0,1],[1,0]]", "t;p\n0;(1,1)\n");
    ck_assert_str_ne(value_as_text(value_get(report, "column")), "t");
}

TEST(says_what_it_has_not_checked)
{
    g_autoptr(Value) report =
        run_against("shatter class=thresholds data=[1,2]", "labels;witness\n00;x ≥ 3\n");
    assert_contains(value_as_text(value_get(report, "message")),
                    "\"witness\" has many right answers");
}
