/* Marks an answer to an exercise, and looks for the slip behind a wrong one. */
#include "base/error.h"
#include "base/format.h"
#include "lesson/call.h"
#include "lesson/exercise.h"
#include "mark/formula.h"
#include "mark/slips.h"

#include <string.h>

void marking_clear(Marking *marking)
{
    g_free(marking->understood);
    g_free(marking->feedback);
    *marking = (Marking){0};
}

static Value *read_choice(const Key *key, const char *typed, GError **error)
{
    g_autofree char *text = g_strstrip(g_strdup(typed));
    size_t index = (size_t)(g_ascii_toupper(*text) - 'A');
    if (index < value_length(key->options) && (!text[1] || strcmp(text + 1, ")") == 0)) {
        return value_ref(value_at(key->options, index));
    }
    for (size_t i = 0; i < value_length(key->options); i++) {
        bool is_same = false;
        if (answer_mark(text, value_at(key->options, i), &is_same, NULL) && is_same) {
            return value_ref(value_at(key->options, i));
        }
    }
    /* A lesson numbers its options, so a number serves too, unless an option could be meant. */
    index = (size_t)(*text - '1');
    if (index < value_length(key->options) && !text[1] &&
        value_as_text(value_at(key->options, index))) {
        g_autofree char *all = format_value(key->options, STYLE_SCREEN);
        if (!g_regex_match_simple("(^\\(|, )[-−]?\\d", all, 0, 0)) {
            return value_ref(value_at(key->options, index));
        }
    }
    return error_null(error, "type a letter from A to %c",
                      (char)('A' + value_length(key->options) - 1));
}

static Value *read_order(const Key *key, const char *typed, GError **error)
{
    g_autoptr(Value) steps = value_list();
    bool is_readable = true;
    for (const char *at = typed; *at; at++) {
        const Value *step = value_at(key->options, (size_t)(g_ascii_toupper(*at) - 'A'));
        if (g_ascii_isalnum(*at)) {
            is_readable &= step && value_find(steps, step) == value_length(steps);
            value_append(steps, value_ref(step));
        }
    }
    return is_readable && value_length(steps) == value_length(key->options)
               ? g_steal_pointer(&steps)
               : error_null(error, "type each of the letters A to %c once",
                            (char)('A' + value_length(key->options) - 1));
}

static Value *read_answer(const Key *key, const char *typed, GError **error)
{
    if (key->options) {
        return (key->kind == KEY_CHOICE ? read_choice : read_order)(key, typed, error);
    }
    if (key->kind == KEY_FORMULA) {
        char *formula = formula_read(typed, key->variables, error);
        return formula ? value_take_text(formula) : NULL;
    }
    if (key->rules.match == MATCH_PARTITION) {
        g_autoptr(Value) words = value_list();
        for (size_t i = 0; i < value_length(key->answer); i++) {
            value_append(words, value_text(""));
        }
        return answer_read(typed, words, false, error);
    }
    bool any_length = key->kind == KEY_CONSTRUCTION || key->rules.match == MATCH_SET ||
                      key->rules.match == MATCH_SETS;
    return answer_read(typed,
                       key->rules.match == MATCH_ANY ? value_at(key->answer, 0) : key->answer,
                       any_length, error);
}

char *exercise_understand(const Exercise *exercise, const char *typed, GError **error)
{
    const Key *key = exercise->player->key;
    g_autoptr(Value) given = read_answer(key, typed, error);
    if (!given) {
        return NULL;
    }
    if (key->kind == KEY_CHOICE) {
        return g_strdup_printf("%c", (char)('A' + value_find(key->options, given)));
    }
    return key->kind == KEY_ORDER ? g_ascii_strup(typed, -1) : format_with_decimals(given);
}

static double credit_against(const Key *key, const Value *given, const Value *expected)
{
    if (key->kind == KEY_FORMULA) {
        g_autofree char *formula = formula_read(
            value_as_text(expected) ? value_as_text(expected) : "", key->variables, NULL);
        return formula && formula_equal(value_as_text(given), formula, key->variables);
    }
    if (key->kind == KEY_CHOICE) {
        return value_equal(given, expected);
    }
    return value_kind(expected) == VALUE_NONE ? 0 : answer_credit(given, expected, key->rules);
}

/* The test gives yes, no, or a text that says what is wrong. An error in it means the same as no.
 */
static void test_construction(const Exercise *exercise, const Value *given, Marking *marking)
{
    Player *player = exercise->player;
    g_auto(Allowance) allowance = scene_allow(player->scene);
    Call call = {player, .origin = "test: ", .reach = {.folder = player->lesson->folder},
                 .scope = scene_scope(player->scene)};
    g_autofree char *test =
        g_strdup_printf(player->key->change ? "final(%s)" : "%s", player->key->test);
    g_autoptr(GError) error = NULL;
    scene_define(player->scene, "given", expression_of_value(value_ref(given)));
    g_autoptr(Value) verdict = player->key->change
                                   ? call_compute_changed(&call, player->key->change, test, &error)
                                   : expression_compute(test, &call.scope, &error);
    marking->credit = value_kind(verdict) == VALUE_TRUTH && value_is_true(verdict);
    marking->feedback = marking->credit == 1 ? NULL
                        : error ? g_strdup_printf("That does not fit: %s.", error->message)
                                : g_strdup(value_as_text(verdict));
}

static char *explain(const Key *key, const Value *given, Marking *marking)
{
    for (guint i = 0; i < key->slips->len; i++) {
        const Slip *slip = &g_array_index(key->slips, Slip, i);
        if (credit_against(key, given, slip->value) == 1) {
            marking->slip = slip;
            return g_strdup(slip->explanation);
        }
    }
    const char *usual =
        key->kind == KEY_VALUE ? slips_explain(given, key->answer, key->rules) : NULL;
    if (usual || marking->credit == 0 || key->rules.match != MATCH_VALUE) {
        return g_strdup(usual);
    }
    size_t first = 0;
    while (answer_credit(value_at(given, first), value_at(key->answer, first), key->rules) == 1) {
        first++;
    }
    return g_strdup_printf("%.0f%% of it is right; it first goes wrong at %s %zu.",
                           100 * marking->credit,
                           key->kind == KEY_ORDER                 ? "step"
                           : value_length(value_at(given, 0)) > 0 ? "row"
                                                                  : "entry",
                           first + 1);
}

bool exercise_mark(const Exercise *exercise, const char *typed, Marking *marking, GError **error)
{
    const Key *key = exercise->player->key;
    marking_clear(marking);
    if (!typed[strspn(typed, " \t")]) {
        return true;
    }
    g_autoptr(Value) given = read_answer(key, typed, error);
    if (!given) {
        return false;
    }
    if (key->kind == KEY_CONSTRUCTION) {
        test_construction(exercise, given, marking);
    } else {
        marking->credit = credit_against(key, given, key->answer);
    }
    if (marking->credit < 1 && key->kind == KEY_VALUE &&
        answer_credit(given, key->answer, (Rules){key->rules.match, 0}) == 1) {
        *marking = (Marking){0};
        return error_false(error, "that is rounded too far; give %d significant digits",
                           key->rules.digits);
    }
    if (marking->credit < 1 && key->kind != KEY_CONSTRUCTION) {
        marking->feedback = explain(key, given, marking);
    }
    marking->understood = exercise_understand(exercise, typed, NULL);
    return true;
}

char *exercise_verdict(const Exercise *exercise, const Marking *marking)
{
    g_autofree char *shown = exercise_shown_answer(exercise);
    if (marking->credit == 1) {
        return g_strdup_printf("Right: %s.", exercise->player->key->kind == KEY_CONSTRUCTION
                                                 ? marking->understood
                                                 : shown);
    }
    if (!marking->understood) {
        return g_strdup_printf("%s is %s.", exercise_answer_name(exercise), shown);
    }
    return g_strdup_printf("Not quite: you gave %s. %s%s%s is %s.", marking->understood,
                           marking->feedback ? marking->feedback : "", marking->feedback ? " " : "",
                           exercise_answer_name(exercise), shown);
}
