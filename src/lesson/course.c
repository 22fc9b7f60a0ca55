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

static bool read_lessons(Chapter *chapter, const char *folder, GError **error)
{
    g_autofree char *place = g_strconcat(root, folder, NULL);
    g_autoptr(GPtrArray) names = assets_list(place);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_strconcat(place, names->pdata[i], NULL);
        g_autoptr(GBytes) bytes = assets_read(path);
        if (g_str_has_suffix(path, "/title.txt")) {
            g_autofree char *title = g_strchomp(g_strdup(g_bytes_get_data(bytes, NULL)));
            chapter->title =
                g_strdup_printf("%.*s %s", (int)strspn(folder, G_CSET_DIGITS), folder, title);
        } else if (g_str_has_suffix(path, ".md")) {
            Lesson *lesson = lesson_parse(path, g_bytes_get_data(bytes, NULL), error);
            if (!lesson) {
                return false;
            }
            g_ptr_array_add(chapter->lessons, lesson);
        }
    }
    return true;
}

GPtrArray *course_load(GError **error)
{
    g_autoptr(GPtrArray) chapters = g_ptr_array_new_with_free_func(chapter_free);
    g_autoptr(GPtrArray) folders = assets_list(root);
    g_autoptr(GPtrArray) algorithms = registry_algorithms();
    for (guint i = 0; i < folders->len; i++) {
        Chapter *chapter = g_new(Chapter, 1);
        *chapter = (Chapter){.lessons = g_ptr_array_new_with_free_func((GDestroyNotify)lesson_free),
                             .labs = g_ptr_array_new()};
        g_ptr_array_add(chapters, chapter);
        if (!read_lessons(chapter, folders->pdata[i], error)) {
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

Lesson *course_find_lesson(const char *name, GError **error)
{
    if (strchr(name, '/') || g_str_has_suffix(name, ".md") || strcmp(name, "-") == 0) {
        return lesson_read_file(name, error);
    }
    g_autoptr(GPtrArray) chapters = course_load(error);
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    for (guint i = 0; chapters && i < chapters->len; i++) {
        GPtrArray *lessons = ((Chapter *)chapters->pdata[i])->lessons;
        for (guint j = 0; j < lessons->len; j++) {
            const Lesson *lesson = lessons->pdata[j];
            if (strcmp(lesson->id, name) == 0) {
                return g_ptr_array_steal_index(lessons, j);
            }
            g_ptr_array_add(ids, lesson->id);
        }
    }
    if (chapters && g_file_test(name, G_FILE_TEST_IS_REGULAR)) {
        return lesson_read_file(name, error);
    }
    if (chapters) {
        error_unknown(error, "lesson", name, ids);
        error_recode(error, ERROR_USAGE);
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
