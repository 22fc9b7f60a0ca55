#include "lesson/commands.h"

#include "base/arguments.h"
#include "base/error.h"
#include "base/format.h"
#include "base/template.h"
#include "lesson/course.h"
#include "lesson/show.h"
#include "sim/edit.h"
#include "sim/registry.h"

#include <string.h>

struct Call {
    Player *player;
    const char *text;   /* what follows the command's name */
    const char *origin; /* "FILE:LINE: "; empty at the prompt */
    Reach reach;
    Scope scope;
    GString *reply;
};

static const char name_characters[] = G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_";

static bool is_typed(const Call *call)
{
    return !*call->origin;
}

/* Splits "NAME = REST". Returns NULL, and leaves `rest` alone, if the text has another form. */
static char *take_assigned_name(const char **rest)
{
    size_t length = strspn(*rest, name_characters);
    const char *sign = *rest + length + strspn(*rest + length, " ");
    if (!g_ascii_isalpha(**rest) || sign[0] != '=' || sign[1] == '=') {
        return NULL;
    }
    char *name = g_strndup(*rest, length);
    *rest = sign + 1 + strspn(sign + 1, " ");
    return name;
}

static bool show_lab(Call *call, GError **error)
{
    const SceneRun *run = scene_find_run(call->player->scene, NULL, error);
    g_autoptr(Lesson) lab =
        run ? course_lab(timeline_setup(run->timeline)->algorithm, error) : NULL;
    if (!lab) {
        return false;
    }
    g_ptr_array_set_size(call->player->shows, 0);
    for (guint i = 0; i < lesson_page(lab, 1)->items->len; i++) {
        if (!commands_run_scripted(call->player, lab, page_item(lesson_page(lab, 1), i), error)) {
            return false;
        }
    }
    return true;
}

static bool run_run(Call *call, GError **error)
{
    Scene *scene = call->player->scene;
    const char *rest = call->text;
    g_autofree char *name = take_assigned_name(&rest);
    g_autofree char *expanded = template_expand_literals(rest, &call->scope, error);
    Setup *setup =
        expanded ? registry_read_setup(expanded, call->player->seed, call->reach, error) : NULL;
    if (!setup) {
        return false;
    }
    const SceneRun *first = scene_find_run(scene, NULL, NULL);
    if (!scene_start(scene, name ? name : first ? first->name : "", setup, error)) {
        return false;
    }
    if (name || !is_typed(call)) {
        return true;
    }
    g_hash_table_remove_all(scene->definitions);
    g_clear_pointer(&call->player->caption, expression_free);
    return show_lab(call, error);
}

static bool run_set(Call *call, GError **error)
{
    g_autofree char *expanded = template_expand_literals(call->text, &call->scope, error);
    g_auto(Arguments) arguments = arguments_split(expanded ? expanded : "");
    const char *first = value_key(arguments.named, 0);
    if (!first || *arguments.leading) {
        return expanded &&
               error_false(error, "write set NAME=VALUE, with no space before the \"=\"");
    }
    g_autofree char *name = strchr(first, '.') ? g_strndup(first, strcspn(first, ".")) : NULL;
    const SceneRun *run = scene_find_run(call->player->scene, name, error);
    g_autoptr(Setup) fork = run ? setup_fork(timeline_setup(run->timeline)) : NULL;
    for (size_t i = 0; run && i < value_length(arguments.named); i++) {
        const char *target = value_key(arguments.named, i);
        target += name && g_str_has_prefix(target, name) && target[strlen(name)] == '.'
                      ? strlen(name) + 1
                      : 0;
        if (!edit_apply(fork, timeline_setup(run->timeline), target,
                        value_as_text(value_at(arguments.named, i)), call->reach, error)) {
            return false;
        }
    }
    return run && scene_start(call->player->scene, run->name, g_steal_pointer(&fork), error);
}

static bool run_let(Call *call, GError **error)
{
    const char *rest = call->text;
    g_autofree char *name = take_assigned_name(&rest);
    if (!name) {
        return error_false(error, "write let NAME = EXPRESSION");
    }
    Expression *expression = expression_parse(rest, error);
    if (expression) {
        scene_define(call->player->scene, name, expression);
    }
    return expression != NULL;
}

static guint find_show(const GPtrArray *shows, const char *name)
{
    guint index = 0;
    while (index < shows->len && strcmp(((const Show *)shows->pdata[index])->name, name) != 0) {
        index++;
    }
    return index;
}

static bool run_show(Call *call, GError **error)
{
    if (strcmp(call->text, "lab") == 0) {
        return show_lab(call, error);
    }
    g_autoptr(Show) show = show_parse(call->text, call->origin, error);
    Panel panel = {0};
    if (!show || (is_typed(call) && !show_evaluate(show, call->player->scene, &panel, error))) {
        return false;
    }
    value_unref(panel.arguments);
    GPtrArray *shows = call->player->shows;
    guint index = find_show(shows, show->name);
    if (index < shows->len) {
        g_ptr_array_remove_index(shows, index);
    }
    g_ptr_array_insert(shows, (gint)index, g_steal_pointer(&show));
    return true;
}

static bool run_hide(Call *call, GError **error)
{
    GPtrArray *shows = call->player->shows;
    if (strcmp(call->text, "all") == 0) {
        g_ptr_array_set_size(shows, 0);
        return true;
    }
    g_auto(GStrv) wanted = g_strsplit(call->text, " ", 0);
    for (char **name = wanted; *name; name++) {
        if (find_show(shows, *name) == shows->len) {
            g_autoptr(GPtrArray) names = commands_complete(call->player, "hide ");
            error_unknown(error, "panel", *name, names);
            return false;
        }
        g_ptr_array_remove_index(shows, find_show(shows, *name));
    }
    return true;
}

static bool run_caption(Call *call, GError **error)
{
    Expression *caption = *call->text ? expression_parse(call->text, error) : NULL;
    g_autoptr(Value) trial = caption ? expression_evaluate(caption, &call->scope, error) : NULL;
    if (*call->text && !trial) {
        expression_free(caption);
        return false;
    }
    expression_free(call->player->caption);
    call->player->caption = caption;
    return true;
}

/* Reads "end", "until CONDITION" or the number of a step. */
static bool read_step(Call *call, uint64_t *step, GError **error)
{
    Scene *scene = call->player->scene;
    if (!scene_find_run(scene, NULL, error)) {
        return false;
    }
    *step = PLAYER_END;
    if (!*call->text || strcmp(call->text, "end") == 0) {
        return true;
    }
    if (!g_str_has_prefix(call->text, "until ")) {
        g_autoptr(Value) number = expression_compute(call->text, &call->scope, error);
        *step = (uint64_t)value_as_whole(number, -1);
        return number &&
               (value_as_whole(number, -1) >= 0 ||
                error_false(error, "expected a step's number, \"end\" or \"until CONDITION\""));
    }
    g_autoptr(Expression) condition = expression_parse(call->text + strlen("until "), error);
    if (!condition ||
        !scene_search(scene, condition, &call->scope, scene->position + 1, step, error)) {
        return false;
    }
    return *step != PLAYER_END || !(call->player->is_strict || is_typed(call)) ||
           error_false(error, "the condition holds at no later step");
}

/* A script's playing waits for the learner to read the prose, but not the feedback on an answer. */
static void play_to(Call *call, uint64_t step)
{
    Player *player = call->player;
    player->has_goal = true;
    player->goal = step;
    player->is_playing = is_typed(call) || !player->is_unread || player->question;
    player->due = is_typed(call) || player->question ? 0 : player->due;
}

static bool run_play(Call *call, GError **error)
{
    uint64_t step = 0;
    if (!read_step(call, &step, error)) {
        return false;
    }
    play_to(call, step);
    return true;
}

static bool run_step(Call *call, GError **error)
{
    g_autoptr(Value) count =
        *call->text ? expression_compute(call->text, &call->scope, error) : value_whole(1);
    if (!count || !scene_find_run(call->player->scene, NULL, error)) {
        return false;
    }
    if (value_as_whole(count, 0) < 1) {
        return error_false(error, "step needs a whole number of at least 1");
    }
    play_to(call, call->player->scene->position + (uint64_t)value_as_whole(count, 0));
    return true;
}

static bool run_seek(Call *call, GError **error)
{
    uint64_t step = 0;
    if (!read_step(call, &step, error)) {
        return false;
    }
    if (is_typed(call) && step == PLAYER_END) {
        player_seek(call->player, step);
    } else {
        call->player->is_playing = false;
        scene_seek(call->player->scene,
                   MIN(step, MAX(scene_known_steps(call->player->scene), SCENE_LONGEST_RUN)));
    }
    return true;
}

static bool run_speed(Call *call, GError **error)
{
    g_autoptr(Value) value = expression_compute(call->text, &call->scope, error);
    double speed = value_as_real(value, 0);
    if (!(speed >= 0.1 && speed <= 1e5)) {
        return value &&
               error_false(error, "speed needs a number of steps a second, from 0.1 to 100000");
    }
    call->player->speed = speed;
    return true;
}

static bool run_pause(Call *call, G_GNUC_UNUSED GError **error)
{
    call->player->is_playing = false;
    return true;
}

/* After the learner has changed the run, a question may no longer fit; it is then passed over. */
static bool run_predict(Call *call, GError **error)
{
    Question *question = question_parse(call->text, &call->scope, error);
    if (!question) {
        return false;
    }
    if (!question_is_answerable(question)) {
        question_free(question);
        return !call->player->is_strict ||
               error_false(error, "the answer is none, or is not among the options");
    }
    g_clear_pointer(&call->player->question, question_free);
    call->player->question = question;
    return true;
}

static bool run_claim(Call *call, GError **error)
{
    if (!call->player->is_strict && !is_typed(call)) {
        return true;
    }
    g_autoptr(Value) holds = expression_compute(call->text, &call->scope, error);
    call->player->claims++;
    if (value_kind(holds) != VALUE_TRUTH || !value_is_true(holds)) {
        return holds && error_false(error, "the claim is false: %s", call->text);
    }
    g_string_append(call->reply, "The claim holds.");
    return true;
}

static bool run_covers(Call *call, GError **error)
{
    return *call->text || error_false(error, "write covers and then the ids of the topics");
}

const Command commands[] = {
    {"run", "run [NAME =] ALGORITHM [name=value…]", "start an algorithm", .run = run_run},
    {"set", "set NAME=VALUE, set data[ROW]=[…]", "change the run and restart it", .run = run_set},
    {"let", "let NAME = EXPRESSION", "name an expression", .run = run_let},
    {"show", "show WIDGET [name=value…], show lab", "add or replace a panel", .run = run_show},
    {"hide", "hide PANEL…, hide all", "remove panels", .run = run_hide},
    {"caption", "caption [EXPRESSION]", "replace each step's sentence", .run = run_caption},
    {"play", "play [STEP | until CONDITION]", "play to there, or to the end", .run = run_play},
    {"step", "step [COUNT]", "play so many steps", .run = run_step},
    {"seek", "seek STEP | end | until CONDITION", "jump to there", .run = run_seek},
    {"speed", "speed NUMBER", "set the steps a second", .run = run_speed},
    {"pause", "pause", "wait for Enter", .run = run_pause, .replaces_text = true},
    {"predict", "predict ANSWER \"QUESTION\"", "ask before revealing", .run = run_predict,
     .replaces_text = true},
    {"claim", "claim CONDITION", "state what must be true", .run = run_claim},
    {"covers", "covers TOPIC…", "list what a lesson teaches", .run = run_covers},
    {0},
};

static const Command *find_command(const char *line)
{
    size_t length = strcspn(line, " ");
    for (const Command *command = commands; command->name; command++) {
        if (strlen(command->name) == length && strncmp(command->name, line, length) == 0) {
            return command;
        }
    }
    return NULL;
}

bool commands_replaces_text(const char *line)
{
    const Command *command = find_command(line);
    return command && command->replaces_text;
}

static bool dispatch(Call *call, const char *line, GError **error)
{
    const Command *command = find_command(line);
    if (!command) {
        g_autofree char *word = g_strndup(line, strcspn(line, " "));
        g_autoptr(GPtrArray) names = g_ptr_array_new();
        for (command = commands; command->name; command++) {
            g_ptr_array_add(names, (void *)command->name);
        }
        error_unknown(error, "command", word, names);
        return false;
    }
    call->text = line + strlen(command->name);
    call->text += strspn(call->text, " ");
    call->scope = scene_scope(call->player->scene);
    return command->run(call, error);
}

bool commands_run_scripted(Player *player, const Lesson *lesson, const LessonItem *item,
                           GError **error)
{
    g_autofree char *origin = g_strdup_printf("%s:%d: ", lesson->path, item->line);
    g_autoptr(GString) reply = g_string_new(NULL);
    Call call = {player, .origin = origin, .reach = {.folder = lesson->folder}, .reply = reply};
    if (!dispatch(&call, item->text, error)) {
        g_prefix_error(error, "%s", origin);
        return false;
    }
    return true;
}

/* A line that is neither gets the message for whichever it looks more like. */
static char *evaluate_typed(Call *call, const char *line, GError **error)
{
    Scope scope = scene_scope(call->player->scene);
    g_autoptr(GError) cause = NULL;
    g_autoptr(Value) value = expression_compute(line, &scope, &cause);
    if (value) {
        GString *reply = g_string_new(line);
        format_append(g_string_append(reply, " = "), value, STYLE_SCREEN);
        return g_string_free(reply, FALSE);
    }
    if (arguments_name_length(line) > 0) {
        return error_null(error, "to change it, type: set %s", line);
    }
    size_t length = strspn(line, G_CSET_a_2_z);
    if (cause->code == ERROR_SYNTAX && length > 1 && line[length] == ' ' &&
        g_ascii_isalnum(line[length + 1])) {
        dispatch(call, line, error);
    } else {
        g_propagate_error(error, g_steal_pointer(&cause));
    }
    return NULL;
}

char *commands_run_typed(Player *player, const char *line, GError **error)
{
    g_autofree char *trimmed = g_strstrip(g_strdup(line));
    g_autoptr(GString) reply = g_string_new(NULL);
    Call call = {player, .origin = "",
                 .reach = {.any_file = true, .folder = player->lesson->folder}, .reply = reply};
    if (*trimmed && !find_command(trimmed)) {
        return evaluate_typed(&call, trimmed, error);
    }
    if (*trimmed && !dispatch(&call, trimmed, error)) {
        return NULL;
    }
    player_resume(player);
    return g_strdup(reply->str);
}
