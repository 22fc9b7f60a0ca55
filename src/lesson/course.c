#include "lesson/course.h"

#include "base/assets.h"
#include "base/error.h"
#include "sim/registry.h"

#include <string.h>

static const char root[] = "lessons/";

static void chapter_free(void *data)
{
    Chapter *chapter = data;
    g_free(chapter->title);
    g_ptr_array_unref(chapter->lessons);
    g_ptr_array_unref(chapter->labs);
    g_free(chapter);
}

static GBytes *read_lab(const char *folder, const Algorithm *algorithm, char **path)
{
    *path = g_strconcat(root, folder, "labs/", algorithm->name, ".scene", NULL);
    return assets_read(*path);
}

static Lesson *parse_built_in(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = assets_read(path);
    return lesson_parse(path, g_bytes_get_data(bytes, NULL), error);
}

static Lesson *parse_outline(const char *path, GError **error)
{
    static const char heading[] = "\n## ";
    g_autoptr(GBytes) bytes = assets_read(path);
    const char *text = g_bytes_get_data(bytes, NULL);
    const char *page = strstr(text, heading);
    g_autoptr(GString) outline = g_string_new_len(text, page ? page - text : -1);
    for (; page; page = strstr(page + 1, heading)) {
        g_string_append_len(outline, page, (gssize)strcspn(page + 1, "\n") + 1);
    }
    return lesson_parse(path, outline->str, error);
}

typedef Lesson *Parse(const char *path, GError **error);

static bool read_lessons(Chapter *chapter, const char *folder, Parse *parse, GError **error)
{
    g_autofree char *place = g_strconcat(root, folder, NULL);
    g_autoptr(GPtrArray) names = assets_list(place);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_strconcat(place, names->pdata[i], NULL);
        if (g_str_has_suffix(path, "/title.txt")) {
            g_autoptr(GBytes) bytes = assets_read(path);
            g_autofree char *title = g_strchomp(g_strdup(g_bytes_get_data(bytes, NULL)));
            chapter->title =
                g_strdup_printf("%.*s %s", (int)strspn(folder, G_CSET_DIGITS), folder, title);
        } else if (g_str_has_suffix(path, ".md")) {
            Lesson *lesson = parse(path, error);
            if (!lesson) {
                return false;
            }
            g_ptr_array_add(chapter->lessons, lesson);
        }
    }
    return true;
}

static GPtrArray *load(Parse *parse, GError **error)
{
    g_autoptr(GPtrArray) chapters = g_ptr_array_new_with_free_func(chapter_free);
    g_autoptr(GPtrArray) folders = assets_list(root);
    g_autoptr(GPtrArray) algorithms = registry_algorithms();
    for (guint i = 0; i < folders->len; i++) {
        Chapter *chapter = g_new(Chapter, 1);
        *chapter = (Chapter){.lessons = g_ptr_array_new_with_free_func((GDestroyNotify)lesson_free),
                             .labs = g_ptr_array_new()};
        g_ptr_array_add(chapters, chapter);
        if (!read_lessons(chapter, folders->pdata[i], parse, error)) {
            return NULL;
        }
        for (guint j = 0; j < algorithms->len; j++) {
            g_autofree char *path = NULL;
            g_autoptr(GBytes) scene = read_lab(folders->pdata[i], algorithms->pdata[j], &path);
            if (scene) {
                g_ptr_array_add(chapter->labs, algorithms->pdata[j]);
            }
        }
    }
    return g_steal_pointer(&chapters);
}

GPtrArray *course_load(GError **error)
{
    return load(parse_built_in, error);
}

GPtrArray *course_load_outline(GError **error)
{
    return load(parse_outline, error);
}

/* The paths of the files that end in `suffix`, in this subfolder of every chapter. */
static GPtrArray *list_files(const char *subfolder, const char *suffix)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) folders = assets_list(root);
    for (guint i = 0; i < folders->len; i++) {
        g_autofree char *place = g_strconcat(root, folders->pdata[i], subfolder, NULL);
        g_autoptr(GPtrArray) names = assets_list(place);
        for (guint j = 0; j < names->len; j++) {
            if (g_str_has_suffix(names->pdata[j], suffix)) {
                g_ptr_array_add(paths, g_strconcat(place, names->pdata[j], NULL));
            }
        }
    }
    return paths;
}

Lesson *course_find_lesson(const char *name, GError **error)
{
    g_autoptr(GPtrArray) paths = list_files("", ".md");
    g_autoptr(GPtrArray) ids = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < paths->len; i++) {
        g_ptr_array_add(ids, lesson_id_of(paths->pdata[i]));
        if (strcmp(ids->pdata[i], name) == 0) {
            return parse_built_in(paths->pdata[i], error);
        }
    }
    if (strpbrk(name, "/.") || strcmp(name, "-") == 0 ||
        g_file_test(name, G_FILE_TEST_IS_REGULAR)) {
        return lesson_read_file(name, error);
    }
    error_unknown(error, "lesson", name, ids);
    error_recode(error, ERROR_USAGE);
    return NULL;
}

GPtrArray *course_load_questions(GError **error)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func((GDestroyNotify)lesson_free);
    g_autoptr(GPtrArray) paths = list_files("questions/", ".md");
    for (guint i = 0; i < paths->len; i++) {
        Lesson *file = parse_built_in(paths->pdata[i], error);
        if (!file) {
            return NULL;
        }
        g_ptr_array_add(files, file);
    }
    return g_steal_pointer(&files);
}

GPtrArray *course_topics(void)
{
    GPtrArray *topics = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) paths = list_files("", "topics.txt");
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(GBytes) bytes = assets_read(paths->pdata[i]);
        g_auto(GStrv) lines = g_strsplit(g_bytes_get_data(bytes, NULL), "\n", 0);
        for (char **line = lines; *line && **line; line++) {
            g_ptr_array_add(topics, g_strdup(*line));
        }
    }
    return topics;
}

const Lesson *course_find_topic(const GPtrArray *chapters, const char *topic, size_t *page)
{
    for (guint i = 0; i < chapters->len; i++) {
        const GPtrArray *lessons = ((const Chapter *)chapters->pdata[i])->lessons;
        for (guint j = 0; j < lessons->len; j++) {
            const Lesson *lesson = lessons->pdata[j];
            for (size_t index = 0; index < lesson->pages->len; index++) {
                g_autoptr(GPtrArray) topics = page_words(lesson_page(lesson, index), "covers");
                if (g_ptr_array_find_with_equal_func(topics, topic, g_str_equal, NULL)) {
                    *page = MAX(index, 1);
                    return lesson;
                }
            }
        }
    }
    return NULL;
}

Lesson *course_lab(const Algorithm *algorithm, GError **error)
{
    g_autoptr(GPtrArray) folders = assets_list(root);
    for (guint i = 0; i < folders->len; i++) {
        g_autofree char *path = NULL;
        g_autoptr(GBytes) scene = read_lab(folders->pdata[i], algorithm, &path);
        if (scene) {
            Lesson *lesson = lesson_new(path);
            Page *page = lesson_add_page(lesson, 1);
            lesson->title = g_strdup("Lab");
            page->title = g_strdup(algorithm->title);
            page_add_commands(page, g_bytes_get_data(scene, NULL), 1);
            return lesson;
        }
    }
    return error_null(error, "%s has no default scene", algorithm->name);
}
